import type { Limits } from '../cleanup/spending.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import type { Options } from '../config/options.ts'
import { builtInAt, reportedPath } from '../config/paths.ts'
import { lifetimeMs, lifetimeProblem } from '../providers/lifetime.ts'
import type { FilePlan } from '../suites/manifest.ts'

function planOf(file: string, { sizing }: SelectedProvider, { profile, suiteSettings }: Options): FilePlan {
  const replicates = (quick: number, full: number): number => sizing.replicates ?? { quick, full }[profile]
  const builtIn = builtInAt(file)
  // A user's file is not read ahead of the run, and counts as one fleet.
  if (!builtIn) return { sandboxes: replicates(3, 3) }
  return builtIn.suite.plan(builtIn.name, { profile, settings: suiteSettings, burst: sizing.burst, replicates })
}

export function estimateSandboxes(files: string[], selected: SelectedProvider, options: Options): number {
  return files.reduce((sum, file) => sum + planOf(file, selected, options).sandboxes, 0)
}

/** What the user is told before anything is created: the files that a plan rules out, and how much will be bought. */
export function forecast(files: string[], selected: SelectedProvider, options: Options, limits: Limits): string[] {
  const { entry, provider, notReady } = selected
  const skipped = files.flatMap((file) => {
    const { workMs } = planOf(file, selected, options)
    const problem = workMs && lifetimeProblem(provider, lifetimeMs(options, workMs))
    return problem ? ` ${reportedPath(file, options.root)} will be skipped: ${problem}` : []
  })
  const sandboxes = estimateSandboxes(files, selected, options)
  if (notReady || sandboxes === 0 || (provider.traits.sharesHost && !provider.rehearsed)) return skipped
  const { live, total, minutes } = limits
  const free = provider.rehearsed ? ' in rehearsal' : ''
  return [
    ...skipped,
    ` ${entry.name}: about ${sandboxes} sandboxes${free}; limits: ${live} live, ${total} in all, ${minutes} sandbox-minutes`,
  ]
}
