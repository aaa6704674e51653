import type { Quota, Size } from '../contract.ts'
import { MAX_LIFETIME_MS } from './options.ts'

/** The rate is one that a user reports, and Modal raises it for some workspaces. */
const EVERY_PLAN: Quota = { rates: [{ creates: 5, perMs: 1000 }], maxLifetimeMs: MAX_LIFETIME_MS }

/** From modal.com/pricing, which counts all of a workspace's containers. */
export const PLANS: Record<'starter' | 'team', Quota> = {
  starter: { ...EVERY_PLAN, live: 100 },
  team: { ...EVERY_PLAN, live: 5000 },
}

/** A reservation, above which a sandbox may burst. */
export const DEFAULT_SIZE: Size = { vcpus: 0.125, memoryMiB: 128 }
