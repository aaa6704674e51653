import { describeMetric } from '../../analysis/catalogue.ts'
import { figuresOf, rank, whyAbsent } from '../../analysis/ranking.ts'
import type { Metric } from '../../analysis/run-document.ts'
import type { MetricRanking } from '../../analysis/standing.ts'
import { pooled, summarize } from '../../analysis/statistics.ts'
import type { MetricData, Past, Place, Statistic } from './page/data.ts'
import type { Report } from './report.ts'

export const STATISTICS: readonly Statistic[] = ['min', 'p50', 'p95', 'max']

/** The test for a tie concerns the typical sandbox, so the other statistics are simply put in order. */
function placesOf({ standings, better }: MetricRanking, statistic: Statistic): Place[] {
  const contenders = standings.map(({ provider, stats, unranked }) => ({
    provider,
    value: stats?.[statistic],
    unranked,
    units: [],
  }))
  const ordered: Place[] = statistic === 'p50' ? standings : rank(contenders, better).standings
  return ordered.map(({ provider, value, rank, ratioToBest, unranked }) => ({
    provider,
    value,
    rank,
    ratioToBest,
    unranked,
  }))
}

function valuesOf(metric: Metric): Past['values'] {
  const { min, p50, p95, max } = summarize(pooled(metric))
  return { min, p50, p95, max }
}

/** By id, for every metric of any of the runs, so that one that has gone missing can still be looked up. */
export function explorerData({ run, history, metrics }: Report): Map<string, MetricData> {
  const runs = history.map((each) => ({
    figures: figuresOf(each.run),
    cells: Map.groupBy(each.gate?.cells ?? [], ({ metric }) => metric),
  }))
  const rankings = new Map(metrics.map((ranking) => [ranking.id, ranking]))
  for (const [id, [figure]] of runs.toReversed().flatMap(({ figures }) => [...figures])) {
    if (rankings.has(id) || !figure) continue
    const standings = run.providers.map((each) => ({ provider: each.id, sandboxes: 0, unranked: whyAbsent(each, id) }))
    rankings.set(id, {
      id,
      ...describeMetric(figure.metric),
      unit: figure.metric.unit,
      better: figure.metric.better,
      standings,
    })
  }

  function historyOf({ id, unit }: MetricRanking): MetricData['history'] {
    const providers = new Set(runs.flatMap(({ figures }) => figures.get(id)?.map(({ provider }) => provider.id) ?? []))
    return [...providers].map((provider) => ({
      provider,
      runs: runs.map(({ figures, cells }): Past => {
        const figure = figures.get(id)?.find((each) => each.provider.id === provider)
        const { verdict, reason } = cells.get(id)?.find((cell) => cell.provider === provider) ?? {}
        const values = figure?.metric.unit === unit ? valuesOf(figure.metric) : undefined
        return { values, verdict, reason, rehearsal: figure?.provider.source === 'rehearsal' || undefined }
      }),
    }))
  }

  function dataOf(ranking: MetricRanking): MetricData {
    const { id, title, meaning, unit, better, internet, standings } = ranking
    const intervals = new Map(standings.map(({ provider, interval }) => [provider, interval]))
    const places = Object.fromEntries(STATISTICS.map((each) => [each, placesOf(ranking, each)])) as MetricData['places']
    const measured = (runs.at(-1)?.figures.get(id) ?? []).map(({ provider, metric }) => ({
      provider: provider.id,
      unit: metric.unit,
      interval: intervals.get(provider.id)?.every(Number.isFinite) ? intervals.get(provider.id) : undefined,
      failures: metric.failures,
      sandboxes: metric.sandboxes
        .filter(({ samples }) => samples.length > 0)
        .map(({ id, samples }) => ({ id, samples })),
    }))
    return {
      about: [title !== id && `${title}.`, meaning].filter(Boolean).join(' '),
      unit,
      better,
      internet,
      places,
      measured,
      history: runs.length > 1 ? historyOf(ranking) : [],
    }
  }

  return new Map([...rankings].map(([id, ranking]) => [id, dataOf(ranking)]))
}
