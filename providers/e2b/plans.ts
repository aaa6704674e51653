import type { Quota, Size } from '../contract.ts'
import { HOUR_MS } from '../quota.ts'

/** From e2b.dev/docs/billing and e2b.dev/docs/sandbox/rate-limits. */
export const PLANS: Record<'hobby' | 'pro', Quota> = {
  hobby: {
    live: 20,
    rates: [{ creates: 1, perMs: 1000 }],
    largest: { vcpus: 8, memoryMiB: 8192, diskGiB: 10 },
    maxLifetimeMs: HOUR_MS,
  },
  pro: {
    live: 100,
    rates: [{ creates: 5, perMs: 1000 }],
    largest: { vcpus: 8, memoryMiB: 8192, diskGiB: 20 },
    maxLifetimeMs: 24 * HOUR_MS,
  },
}

export const DEFAULT_SIZE: Size = { vcpus: 2, memoryMiB: 512 }
