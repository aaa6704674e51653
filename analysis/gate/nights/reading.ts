import { observations } from '../../observations.ts'
import type { Metric } from '../../run-document.ts'
import { ascending, mean, percentile, pooled, variance } from '../../statistics.ts'
import { worseBy } from '../change.ts'

/** So many of so many. */
export interface Share {
  events: number
  of: number
}

/** What one night says of one metric. */
export interface Reading {
  /** The geometric mean of the middle half of the sandboxes, which a slow tail does not move. */
  value: number
  sandboxes: number
  /** The standard error of the value's logarithm, as far as the sandboxes show it. */
  error: number
  /** How much worse than the value the worst sandbox was. */
  stall: number
  slow: Share
}

export const SLOW_FACTOR = 4
/** With one sandbox, this many samples have a tail of their own. */
const FEWEST_SAMPLES = 10

function slowShare(values: number[], better: Metric['better'], floor: number, level?: number): Share {
  const middle = percentile(ascending(values), 50)
  // On a night that got much faster, what is no slower than the level is no tail.
  const isSlow = (value: number): boolean =>
    worseBy(value, middle, better) > Math.log(SLOW_FACTOR) &&
    Math.abs(value - middle) > floor &&
    worseBy(value, level ?? middle, better) > 0
  return { events: middle > 0 ? values.filter(isSlow).length : 0, of: values.length }
}

export function readingOf(metric: Metric, floor: number, level?: number): Reading | undefined {
  const values = observations(metric).sort((a, b) => a - b)
  const count = values.length
  if (count === 0) return undefined
  const positive = (values[0] as number) > 0
  const scaled = positive ? values.map(Math.log) : values
  const cut = Math.floor((count + 1) / 4)
  const kept = scaled.slice(cut, count - cut)
  const value = kept.length === 1 ? (values[cut] as number) : positive ? Math.exp(mean(kept)) : mean(kept)

  // Tukey's error of a trimmed mean. Three sandboxes leave one, which has no spread, so there all count.
  const [low, high] = [kept[0] as number, kept.at(-1) as number]
  const [pulledIn, share] =
    kept.length > 1 ? [scaled.map((each) => Math.min(Math.max(each, low), high)), kept.length / count] : [scaled, 1]
  const error = count > 1 ? Math.sqrt(variance(pulledIn) / count) / share : 0

  const samples = count === 1 ? pooled(metric) : []
  return {
    value,
    sandboxes: count,
    error: positive ? error : Math.min(error / Math.abs(value) || 0, 1),
    stall: worseBy((metric.better === 'lower' ? values.at(-1) : values[0]) as number, value, metric.better),
    slow: slowShare(samples.length >= FEWEST_SAMPLES ? samples : values, metric.better, floor, level),
  }
}
