import { median } from '../../../analysis/statistics.ts'

interface Effort {
  tokens: number
  steps: number
  wallMs: number
}

export interface Observation extends Effort {
  passed: boolean
}

const WEIGHTS: Effort = { tokens: 0.4, steps: 0.4, wallMs: 0.2 }
const PARTS = Object.keys(WEIGHTS) as (keyof Effort)[]

export function penaltyOf(passPercent: number): number {
  return 1 + (100 - passPercent) / 50
}

/** Each provider's Tax, from its attempts. A median of 0 counts as the lowest, and the others divide by the next. */
export function taxesOf(providers: readonly (readonly Observation[])[]): number[] {
  const terms = PARTS.map((part) => {
    const medians = providers.map((attempts) => median(attempts.map((attempt) => attempt[part])))
    const lowest = medians.reduce((least, value) => (value > 0 ? Math.min(least, value) : least), Infinity)
    return medians.map((value) => WEIGHTS[part] * (value > 0 ? value / lowest : 1))
  })
  return providers.map((attempts, index) => {
    const effort = terms.reduce((sum, term) => sum + (term[index] as number), 0)
    const passes = attempts.filter(({ passed }) => passed).length
    return effort * penaltyOf((100 * passes) / attempts.length)
  })
}
