import { z } from 'zod'
import type { Quota, Rate, Size } from './contract.ts'

const amount = z.number().positive()

export const quotaSchema: z.ZodType<Quota, Quota> = z.strictObject({
  live: z.int().positive().optional(),
  createsPerMinute: amount.optional(),
  rates: z
    .array(
      z
        .strictObject({ creates: z.int().positive().optional(), vcpus: amount.optional(), perMs: amount })
        .refine(({ creates, vcpus }) => creates || vcpus, 'Expected `creates` or `vcpus`'),
    )
    .optional(),
  vcpus: amount.optional(),
  memoryMiB: amount.optional(),
  diskGiB: amount.optional(),
  largest: z
    .strictObject({ vcpus: amount.optional(), memoryMiB: amount.optional(), diskGiB: amount.optional() })
    .optional(),
  maxLifetimeMs: amount.optional(),
})

export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS

/** The size that the four big clouds all give on their entry plans. */
export const COMMON_SIZE: Size = { vcpus: 2, memoryMiB: 4096 }

export const RESOURCES = ['vcpus', 'memoryMiB', 'diskGiB'] as const

/** Later ones override earlier ones, field by field. Either way of giving a rate replaces both. */
export function mergeQuotas(...all: (Quota | undefined)[]): Quota {
  return all.reduce<Quota>((merged, quota = {}) => {
    const given = Object.fromEntries(Object.entries(quota).filter(([, value]) => value !== undefined))
    const { rates: _rates, createsPerMinute: _even, ...unrated } = merged
    return { ...(quota.rates || quota.createsPerMinute ? unrated : merged), ...given }
  }, {})
}

export function ratesOf({ rates = [], createsPerMinute }: Quota): Rate[] {
  return [...rates, ...(createsPerMinute ? [{ creates: 1, perMs: MINUTE_MS / createsPerMinute }] : [])]
}

/** How many creates of this size a rate allows in its period. */
export function allowance({ creates = Number.POSITIVE_INFINITY, vcpus }: Rate, size: Size): number {
  return Math.min(creates, vcpus ? Math.floor(vcpus / size.vcpus) : Number.POSITIVE_INFINITY)
}

/** How many sandboxes of this size the account may hold at once. */
export function capacity(quota: Quota, size: Size): number {
  const fits = RESOURCES.map((name) => Math.floor((quota[name] ?? Number.POSITIVE_INFINITY) / (size[name] ?? 0)))
  return Math.min(quota.live ?? Number.POSITIVE_INFINITY, ...fits)
}

/** Whether projects on one account have anything to share out. */
export function isShared(quota: Quota): boolean {
  return ratesOf(quota).length > 0 || Boolean(quota.live || RESOURCES.some((name) => quota[name]))
}

const REHEARSAL_SPEED = 10

/** A rehearsal's minute lasts six seconds, for the stand-in and for our pacing alike. */
export function rehearsalRates(rates: Rate[] | undefined): Rate[] | undefined {
  return rates?.map((rate) => (rate.perMs === MINUTE_MS ? { ...rate, perMs: MINUTE_MS / REHEARSAL_SPEED } : rate))
}
