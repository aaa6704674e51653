import type { Metric, MetricDescription, Stats } from './run-document.ts'

export interface Standing {
  provider: string
  /** The p50. Absent where the provider has no figure. */
  value?: number
  /** A 95% interval for the typical sandbox. One sandbox has none. */
  interval?: [number, number]
  sandboxes: number
  /** Its machines, as observed, or else as asked for. */
  size?: string
  /** Providers that cannot be told apart share one. */
  rank?: number
  /** How many times worse than the best it is, so 1 or more. */
  ratioToBest?: number
  /** Why it has no rank. */
  unranked?: string
}

export interface Ranking<Row extends Standing = Standing> {
  /** Best first, and then the unranked. */
  standings: Row[]
  /** The worst ranked provider's ratio to the best. */
  spread?: number
}

export interface MetricRanking
  extends Ranking<Standing & { stats?: Required<Stats> }>,
    Pick<Metric, 'id' | 'unit' | 'better' | 'internet'>,
    MetricDescription {
  title: string
}

/** 1 for the lowest. Equal values share a rank. */
export function rankAmong(value: number, all: readonly number[]): number {
  return 1 + all.filter((other) => other < value - 1e-9).length
}
