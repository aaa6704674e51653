import { z } from 'zod'
import type { Limits } from '../cleanup/spending.ts'
import type { Profile } from '../fixtures/workload-settings.ts'
import { TRIAL_NAMES } from '../suites/agent/document.ts'
import { fromVariable } from '../support/variables.ts'
import type { SelectedProvider } from './matrix.ts'
import type { Options } from './options.ts'

const amount = z.number().positive()

export const limitsSchema = z.strictObject({
  live: amount.optional(),
  total: amount.optional(),
  minutes: amount.optional(),
})

export function limitsFromVariables(given: Partial<Limits>): Partial<Limits> {
  const read = (limit: keyof Limits): number | undefined =>
    fromVariable(`LIMIT_${limit.toUpperCase()}`, z.coerce.number().positive()) ?? given[limit]
  return { live: read('live'), total: read('total'), minutes: read('minutes') }
}

/** The most sandboxes that a built-in file uses. A test holds this to what the files really do. */
function sandboxesOf(
  file: string,
  { replicates, burst }: SelectedProvider['sizing'],
  { profile, agent }: Options,
): number {
  const each = (quick: number, full: number): number => replicates ?? { quick, full }[profile]
  if (/^bench\/trials\/(2|3|6)-/.test(file)) return 2 * each(1, 3)
  if (/^bench\/(trials\/\d-|pts\/)/.test(file)) return each(1, 3)
  if (/^bench\/pipelines\//.test(file)) return each(1, 12)
  if (file.startsWith('bench/front-door/')) return 0
  const known: Record<string, number> = {
    'bench/lifecycle/sequential.bench.ts': each(10, 100),
    'bench/lifecycle/staggered.bench.ts': burst,
    'bench/lifecycle/burst.bench.ts': burst,
    'bench/lifecycle/snapshot.bench.ts': 4 * each(1, 10),
    'bench/agent/trials.bench.ts': agent.model ? TRIAL_NAMES.length * agent.repeats : 0,
    'bench/parity/surroundings.bench.ts': 1,
    'bench/conformance/exec.bench.ts': 7,
    'bench/conformance/control.bench.ts': 8 + burst,
  }
  // A user's file is not read ahead of the run, and counts as one fleet.
  return known[file] ?? each(3, 3)
}

export function estimate(files: string[], member: SelectedProvider, options: Options): number {
  return files.reduce((sum, file) => sum + sandboxesOf(file, member.sizing, options), 0)
}

const DEFAULTS: Record<Profile, Limits> = {
  quick: { live: 50, total: 500, minutes: 600 },
  full: { live: 200, total: 1000, minutes: 6000 },
}

/** A default leaves room for twice what the user has asked for. A limit that they set is exact. */
export function limitsFor(
  given: Partial<Limits>,
  member: SelectedProvider,
  profile: Profile,
  sandboxes: number,
): Limits {
  const defaults = DEFAULTS[profile]
  return {
    live: given.live ?? Math.max(defaults.live, 2 * member.sizing.maxConcurrent),
    total: given.total ?? Math.max(defaults.total, 2 * sandboxes),
    minutes: given.minutes ?? Math.max(defaults.minutes, 2 * sandboxes),
  }
}

export function describeSpending(
  { entry, provider }: SelectedProvider,
  sandboxes: number,
  { live, total, minutes }: Limits,
): string {
  const free = provider.rehearsed ? ' in rehearsal' : ''
  return ` ${entry.name}: about ${sandboxes} sandboxes${free}; limits: ${live} live, ${total} in all, ${minutes} sandbox-minutes`
}
