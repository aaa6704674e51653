import { catalogued, describeMetric, isAsSold } from './catalogue.ts'
import { criticalT } from './distributions.ts'
import { worksInMemory } from './environments.ts'
import { workloadDifference } from './gate/pairing.ts'
import { chanceOf, shiftOf } from './gate/shift.ts'
import { machinesOf, observations, sizeOf } from './observations.ts'
import type { Metric, ProviderRun, RunDocument, Stats } from './run-document.ts'
import { describeSize, sizeMatches } from './size.ts'
import type { MetricRanking, Ranking, Standing } from './standing.ts'
import { mean, pooled, summarize, variance } from './statistics.ts'

/** A provider's figure, with a value for each of its sandboxes. */
export interface Contender {
  provider: string
  value?: number
  units: number[]
  unranked?: string
}

const TAIL = 0.025

function intervalOf(units: number[]): Standing['interval'] {
  if (units.length < 2) return undefined
  const logarithmic = units.every((value) => value > 0)
  const values = logarithmic ? units.map(Math.log) : units
  const margin = criticalT(TAIL, values.length - 1) * Math.sqrt(variance(values) / values.length)
  const back = logarithmic ? Math.exp : Number
  return [back(mean(values) - margin), back(mean(values) + margin)]
}

/** A tie is a finding, so it needs sandboxes enough to look for a difference. Without them the order stands. */
function tied(a: Contender, b: Contender): boolean {
  if (a.value === b.value) return true
  return a.units.length > 1 && b.units.length > 1 && chanceOf(shiftOf({ before: [a.units], now: b.units })) > TAIL
}

/** Each provider is tested against the first of the group above it, so that ties do not chain. */
export function rank<Entry extends Contender>(
  entries: Entry[],
  better: Metric['better'],
): Ranking<Standing & Omit<Entry, 'units'>> {
  const sign = better === 'lower' ? 1 : -1
  const ordered = entries.toSorted(
    (a, b) =>
      Number(!!a.unranked) - Number(!!b.unranked) ||
      Number(a.value === undefined) - Number(b.value === undefined) ||
      sign * ((a.value ?? 0) - (b.value ?? 0)),
  )
  const best = ordered[0]?.value ?? 0
  let leader = 0
  const standings = ordered.map((entry, index) => {
    const { units, ...rest } = entry
    const standing = { ...rest, interval: intervalOf(units), sandboxes: units.length }
    if (entry.unranked || entry.value === undefined) return standing
    if (!tied(ordered[leader] as Entry, entry)) leader = index
    return {
      ...standing,
      rank: leader + 1,
      ratioToBest: best > 0 && entry.value > 0 ? (entry.value / best) ** sign : undefined,
    }
  }) as (Standing & Omit<Entry, 'units'>)[]
  return { standings, spread: standings.findLast((each) => each.rank)?.ratioToBest }
}

function commonest<T>(items: T[], alike: (a: T, b: T) => boolean): T | undefined {
  let best: { item?: T; company: number } = { company: 0 }
  for (const item of items) {
    const company = items.filter((other) => alike(item, other)).length
    if (company > best.company) best = { item, company }
    if (company === items.length) break
  }
  return best.item
}

interface Figure {
  provider: ProviderRun
  metric: Metric
}

function missedSize({ provider, metric }: Figure): string | undefined {
  const observed = sizeOf(provider, metric)
  const requested = machinesOf(provider, metric)[0]?.requested
  if (!requested || sizeMatches(requested, observed)) return undefined
  return `asked for ${describeSize({ ...requested, diskGiB: undefined })}, and observed ${describeSize(observed)}`
}

/** Why a figure is not what its id says, whatever the others are. */
function measuresOther({ provider, metric }: Figure): string | undefined {
  const known = catalogued(metric.id)
  if (known?.disk && machinesOf(provider, metric).some(worksInMemory))
    return 'its working directory is in memory, not on a disk'
  return known?.whyUnranked?.(provider, metric)
}

/** For each provider with the metric, why it may not be ranked beside the others. Like is compared with like. */
export function objections(figures: Figure[]): Map<string, string | undefined> {
  const fair = figures.filter(
    (figure) => figure.provider.source !== 'rehearsal' && !missedSize(figure) && !measuresOther(figure),
  )
  const sizeOfFigure = ({ provider, metric }: Figure): ReturnType<typeof sizeOf> => sizeOf(provider, metric)
  const differs = (a: Figure, b: Figure): string | undefined => {
    const [usual, own] = [sizeOfFigure(a), sizeOfFigure(b)]
    const size =
      isAsSold(b.metric) || sizeMatches(usual, own)
        ? undefined
        : `it has ${describeSize(own)}, against ${describeSize(usual)}`
    return workloadDifference(b.metric, a.metric) ?? size
  }
  const usual = commonest(fair, (a, b) => !differs(a, b))
  const objection = (figure: Figure): string | undefined =>
    figure.provider.source === 'rehearsal'
      ? 'a rehearsal is never ranked'
      : (measuresOther(figure) ?? missedSize(figure) ?? (usual && differs(usual, figure)))
  return new Map(figures.map((figure) => [figure.provider.id, objection(figure)]))
}

export function whyAbsent({ gaps }: ProviderRun, id: string): string {
  const gap = gaps.find(({ metrics }) => metrics.includes(id))
  return gap ? `${gap.outcome}: ${gap.reason}` : 'not measured'
}

/** The providers that have samples of each metric, by its id. */
export function figuresOf({ providers }: RunDocument): Map<string, Figure[]> {
  const figures = providers.flatMap((provider) => provider.metrics.map((metric) => ({ provider, metric })))
  return Map.groupBy(
    figures.filter(({ metric }) => metric.sandboxes.some(({ samples }) => samples.length > 0)),
    ({ metric }) => metric.id,
  )
}

/** Every metric of the run, with a standing for every provider. */
export function rankMetrics(run: RunDocument): MetricRanking[] {
  return [...figuresOf(run)].map(([id, figures]) => {
    const why = objections(figures)
    const usual = (figures.find(({ provider }) => !why.get(provider.id)) ?? (figures[0] as Figure)).metric
    const { unit, better, internet } = usual
    const contenders = run.providers.map((provider): Contender & { stats?: Required<Stats>; size?: string } => {
      const metric = figures.find((figure) => figure.provider === provider)?.metric
      if (!metric) return { provider: provider.id, units: [], unranked: whyAbsent(provider, id) }
      const stats = summarize(pooled(metric))
      const size = sizeOf(provider, metric)
      return {
        provider: provider.id,
        value: stats.p50,
        stats,
        ...((size.vcpus || size.memoryMiB) && { size: describeSize(size) }),
        units: observations(metric),
        unranked: why.get(provider.id),
      }
    })
    return { id, ...describeMetric(usual), unit, better, internet, ...rank(contenders, better) }
  })
}
