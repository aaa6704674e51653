import type { Quota, Size } from '../contract.ts'
import { HOUR_MS } from '../quota.ts'

export const LONGEST_LIFE_MS = 48 * HOUR_MS

/** From the SDK's `ResourceSize`. */
export const PRESETS = {
  X_SMALL: { vcpus: 0.5, memoryMiB: 1024, diskGiB: 4 },
  SMALL: { vcpus: 1, memoryMiB: 2048, diskGiB: 4 },
  MEDIUM: { vcpus: 2, memoryMiB: 4096, diskGiB: 8 },
} satisfies Record<string, Size>

export const DEFAULT_SIZE: Size = PRESETS.SMALL

/** The trial's limits are as its users quote runloop.ai/pricing. No limit on a paid plan's devboxes is published. */
export const PLANS: Record<'trial' | 'basic' | 'pro', Quota> = {
  trial: { live: 3, largest: PRESETS.MEDIUM, maxLifetimeMs: HOUR_MS },
  basic: { maxLifetimeMs: LONGEST_LIFE_MS },
  pro: { maxLifetimeMs: LONGEST_LIFE_MS },
}
