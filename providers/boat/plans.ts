import type { Quota, Rate } from '../contract.ts'
import { HOUR_MS, MINUTE_MS } from '../quota.ts'

export type Plan = 'trial' | 'paid'

const DAY_MS = 24 * HOUR_MS

const starts = (minute: number, hour: number, day: number): Rate[] => [
  { creates: minute, perMs: MINUTE_MS },
  { creates: hour, perMs: HOUR_MS },
  { creates: day, perMs: DAY_MS },
]

/** As users quote docs.boat.dev/pricing. `paid` is the cheapest, at $20 a month. */
export const PLANS: Record<Plan, Quota> = {
  trial: { live: 2, rates: starts(5, 25, 75), largest: { vcpus: 4, memoryMiB: 8192 }, maxLifetimeMs: 2 * HOUR_MS },
  paid: { live: 100, rates: starts(12, 60, 200), largest: { vcpus: 8, memoryMiB: 16_384 }, maxLifetimeMs: 30 * DAY_MS },
}
