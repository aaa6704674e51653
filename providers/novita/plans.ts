import type { Quota } from '../contract.ts'
import { HOUR_MS } from '../quota.ts'

/** From novita.ai/docs/guides/sandbox-quota-limit, which gives no rate of creates. */
export const PLANS: Record<'free' | 'paid' | 'enterprise', Quota> = {
  free: { live: 5, largest: { vcpus: 2, memoryMiB: 4096 }, maxLifetimeMs: HOUR_MS },
  paid: { live: 100, largest: { vcpus: 8, memoryMiB: 8192 }, maxLifetimeMs: 3 * HOUR_MS },
  enterprise: { live: 500, largest: { vcpus: 8, memoryMiB: 8192 }, maxLifetimeMs: 4 * HOUR_MS },
}
