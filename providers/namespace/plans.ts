import type { Quota } from '../contract.ts'
import { HOUR_MS } from '../quota.ts'

/** The Linux pools are from namespace.so/docs/architecture/compute/resource-limits, and the lifetimes are reported. */
export const PLANS: Record<'developer' | 'team' | 'business', Quota> = {
  developer: { vcpus: 32, memoryMiB: 64 * 1024, maxLifetimeMs: 3 * HOUR_MS },
  team: { vcpus: 64, memoryMiB: 128 * 1024, maxLifetimeMs: 5 * HOUR_MS },
  business: { vcpus: 160, memoryMiB: 320 * 1024, maxLifetimeMs: 24 * HOUR_MS },
}
