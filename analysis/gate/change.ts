import type { Metric, RunDocument } from '../run-document.ts'

/** "Twice as slow", less what one night's luck can take off it. All sizes are logarithms of ratios. */
export const GROSS = Math.log(1.75)
/** One sandbox in a hundred starts this slowly on real providers, so less says nothing about the provider. */
export const GROSS_FOR_ONE = Math.log(4)
/** No noise excuses this. */
export const BEYOND_DOUBT = Math.log(10) - 0.05

/** What a change from zero counts as. */
const LARGEST = Math.log(1000)

/** How much worse a value is than a level, as the logarithm of a ratio. It is negative if the value is better. */
export function worseBy(value: number, level: number, better: Metric['better']): number {
  if (value === level) return 0
  const rise =
    value > 0 && level > 0
      ? Math.log(value / level)
      : Math.sign(value - level) * Math.min(Math.log1p(Math.abs((value - level) / level)), LARGEST)
  return better === 'lower' ? rise : -rise
}

export function changeOf(from: number, to: number): number | undefined {
  return from === 0 ? undefined : (to - from) / Math.abs(from)
}

const round = (value: number): number => Number(value.toPrecision(4))

/** As in "400 to 571 ms (+42.8%)". */
export function describeMove(from: number, to: number, unit: string): string {
  const change = changeOf(from, to)
  const percent = change === undefined ? '' : ` (${change < 0 ? '' : '+'}${(100 * change).toFixed(1)}%)`
  return `${round(from)} to ${round(to)} ${unit}${percent}`
}

export function sinceOf({ runId, startedAt }: RunDocument): { since: string; sinceDate?: string } {
  return { since: runId, sinceDate: startedAt?.slice(0, 10) }
}
