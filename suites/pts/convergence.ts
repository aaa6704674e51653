import { mean, variance } from '../../analysis/statistics.ts'

/** One attempt at a benchmark. A failed one has no value. */
export interface Pass {
  value?: number
  seconds: number
}

const NOISY_PERCENT = 2.5
const LONGEST_PASS_SECONDS = 61 * 60
const MOST_PASSES = 256

/** The sample standard deviation, as a percentage of the mean. */
export function variation(values: readonly number[]): number {
  return mean(values) === 0 ? 0 : (100 * Math.sqrt(variance(values))) / Math.abs(mean(values))
}

/** Whether two values or more have settled, by the Phoronix Test Suite's test. */
export function isSettled(values: readonly number[]): boolean {
  if (values.length < 2) return false
  const centre = mean(values)
  const populationDeviation = Math.sqrt((variance(values) * (values.length - 1)) / values.length)
  return (
    variation(values) < NOISY_PERCENT && values.every((value) => Math.abs(value - centre) <= 3 * populationDeviation)
  )
}

const valuesOf = (passes: readonly Pass[]): number[] => passes.flatMap(({ value }) => value ?? [])

/** The Phoronix Test Suite's rule for whether to run one more pass, given those so far and the number scheduled. */
export function wantsAnotherPass(passes: readonly Pass[], scheduled: number): boolean {
  if (passes.length < scheduled) return true
  const values = valuesOf(passes)
  if (passes.length >= MOST_PASSES || values.length === 0 || values.length < Math.floor(passes.length / 2)) return false
  // Passes that failed among the scheduled ones are made up, once.
  const planned = 2 * scheduled - valuesOf(passes.slice(0, scheduled)).length
  if (passes.length < planned) return true

  const seconds = mean(passes.map((pass) => pass.seconds))
  if (values.length < 2 || seconds >= LONGEST_PASS_SECONDS || isSettled(values)) return false
  const limit = scheduled * (seconds < 120 ? 4 : seconds < 240 ? 3 : 2)
  if (values.length < limit) return true
  const first = variation(valuesOf(passes.slice(0, planned)))
  return values.length < limit + scheduled && Math.abs(variation(values) - first) < first / 2
}
