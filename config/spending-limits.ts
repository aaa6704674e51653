import { z } from 'zod'
import type { Limits } from '../cleanup/spending.ts'
import { fromVariable } from '../support/variables.ts'
import type { Profile } from './profile.ts'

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

const DEFAULTS: Record<Profile, Limits> = {
  quick: { live: 50, total: 500, minutes: 600 },
  full: { live: 200, total: 1000, minutes: 6000 },
}

/** A default leaves room for twice what the user has asked for. A limit that they set is exact. */
export function limitsFor(
  given: Partial<Limits>,
  { profile, maxConcurrent, sandboxes }: { profile: Profile; maxConcurrent: number; sandboxes: number },
): Limits {
  const defaults = DEFAULTS[profile]
  return {
    live: given.live ?? Math.max(defaults.live, 2 * maxConcurrent),
    total: given.total ?? Math.max(defaults.total, 2 * sandboxes),
    minutes: given.minutes ?? Math.max(defaults.minutes, 2 * sandboxes),
  }
}
