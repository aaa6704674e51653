import type { Stats } from './run-document.ts'

// Loops and typed arrays, since callbacks would box each of a large run's samples many times over.
export type Values = readonly number[] | Float64Array

/** The `p`th percentile of ascending values, interpolated linearly (R type 7). */
export function percentile(sorted: Values, p: number): number {
  if (sorted.length === 0) throw new RangeError('A percentile needs at least one sample.')
  const position = ((sorted.length - 1) * p) / 100
  const below = sorted[Math.floor(position)] as number
  const above = sorted[Math.ceil(position)] as number
  return below + (above - below) * (position % 1)
}

/** Below this a typed array costs more to make than it saves. */
const MANY = 64

export function ascending(values: readonly number[]): Values {
  if (values.length < 2) return values
  return values.length < MANY ? values.toSorted((a, b) => a - b) : new Float64Array(values).sort()
}

export function median(values: readonly number[]): number {
  return percentile(ascending(values), 50)
}

export function mean(values: Values): number {
  let sum = 0
  for (let index = 0; index < values.length; index++) sum += values[index] as number
  return sum / values.length
}

/** The sample variance (n - 1), of two values or more. */
export function variance(values: Values): number {
  const centre = mean(values)
  let sum = 0
  for (let index = 0; index < values.length; index++) sum += ((values[index] as number) - centre) ** 2
  return sum / (values.length - 1)
}

/** Describes one sample or more. A single sample has no deviation. */
export function summarize(samples: readonly number[]): Required<Stats> {
  const sorted = ascending(samples)
  const at = (p: number): number => percentile(sorted, p)
  return {
    n: sorted.length,
    min: at(0),
    p10: at(10),
    p25: at(25),
    p50: at(50),
    p75: at(75),
    p90: at(90),
    p95: at(95),
    p99: at(99),
    max: at(100),
    mean: mean(sorted),
    deviation: sorted.length > 1 ? Math.sqrt(variance(sorted)) : null,
  }
}

/** Every sample of a metric, pooled over its sandboxes. */
export function pooled(metric: { sandboxes: readonly { samples: readonly number[] }[] }): number[] {
  const all = new Array<number>(metric.sandboxes.reduce((sum, { samples }) => sum + samples.length, 0))
  let next = 0
  for (const { samples } of metric.sandboxes) {
    for (let index = 0; index < samples.length; index++) all[next++] = samples[index] as number
  }
  return all
}
