import type { CliOptions } from 'vitest/node'
import { warnOfFailedReapers } from '../cleanup/reaper/warnings.ts'
import { loadEnvFile } from '../config/env-file.ts'
import { rejectUnmatched, selectEntries, selectProviders } from '../config/matrix.ts'
import { resolveOptions, type SandboxBenchOptions } from '../config/options.ts'
import { BENCH_SUFFIX, withoutSuffix } from '../config/project-filter.ts'
import { unusedSettings } from '../config/unused-settings.ts'
import { keepVariablesSecret } from '../providers/secrets.ts'
import { checkFolders } from '../run/folders.ts'
import type { Plan } from '../run/plan.ts'
import { configuredPast } from '../run/stored-runs.ts'
import { printError, redactTerminal } from '../support/terminal.ts'
import { declareProject } from './vitest/projects.ts'

/** Declares the providers' projects. Bad options throw at once, and the providers are checked while Vite starts. */
export function planRun(test: CliOptions, given: SandboxBenchOptions, root: string): Promise<Plan> {
  redactTerminal()
  loadEnvFile(root)
  keepVariablesSecret(process.env)
  warnOfFailedReapers()
  const options = resolveOptions(given, root)
  const filter = [test.project ?? []].flat().map((pattern) => withoutSuffix(String(pattern)))
  const rootName = typeof test.name === 'string' ? test.name : test.name?.label
  const names = options.providers.map(({ name }) => name)
  if (!test.projects) rejectUnmatched(filter, rootName ? [...names, rootName] : names)
  for (const line of unusedSettings(options)) printError(line)
  // A merge runs nothing, so it needs no key, and it needs a project for every blob.
  const entries = test.mergeReports ? options.providers : selectEntries(options, filter)
  const past = configuredPast(
    options,
    entries.map(({ name }) => name),
  )
  checkFolders(options.resultsDir)

  // Declaring projects takes the root out of the run, and its own benchmarks with it.
  const others = test.projects ?? [{ extends: true, test: { name: rootName ?? '(root)' } }]
  test.projects = [...others, ...entries.map((entry) => declareProject(entry, root))]
  test.project = filter.flatMap((pattern) => [pattern, pattern + BENCH_SUFFIX])
  // Saving a file must not start billed sandboxes.
  test.watch ??= false
  const selecting = test.mergeReports ? Promise.resolve([]) : selectProviders(options, filter)
  // It loads while the providers are checked. A failure comes up again when the run begins.
  import('../run/active-run.ts').catch(() => undefined)
  return selecting.then((providers) => ({ options, providers, filter, past }))
}
