import type { Quota } from '../contract.ts'
import { MINUTE_MS } from '../quota.ts'
import { STOCK_SIZES } from './stock.ts'

export type Plan = 'tier-1' | 'tier-2' | 'tier-3' | 'tier-4'

type Tier = Quota & { memoryMiB: number; diskGiB: number }

function tier(vcpus: number, memoryGiB: number, diskGiB: number, creates: number): Tier {
  const largest = { vcpus: 4, memoryMiB: 8192, diskGiB: 10 }
  return { vcpus, memoryMiB: memoryGiB * 1024, diskGiB, rates: [{ creates, perMs: MINUTE_MS }], largest }
}

/** From daytona.io/docs/en/limits, whose two tables give Tier 1 either 10 or 20 GiB of memory. */
export const PLANS: Record<Plan, Tier> = {
  'tier-1': tier(10, 10, 30, 300),
  'tier-2': tier(100, 200, 300, 400),
  'tier-3': tier(250, 500, 2000, 500),
  'tier-4': tier(500, 1000, 5000, 600),
}

/** A size with no disk figure counts as no disk, yet its stock snapshot has some, so memory stands in for that pool. */
export function usableMemoryMiB(plan: Plan): number {
  const { memoryMiB, diskGiB } = PLANS[plan]
  return Math.min(memoryMiB, (diskGiB / STOCK_SIZES.medium.diskGiB) * STOCK_SIZES.medium.memoryMiB)
}
