import { chanceOfFailures, type Tally } from '../distributions.ts'
import { observations } from '../observations.ts'
import type { Cell, Check, RunDocument } from '../run-document.ts'
import { median } from '../statistics.ts'
import { changeOf, describeMove, GROSS, GROSS_FOR_ONE, worseBy } from './change.ts'
import { dated, describeTail, fileOf, type Judgement } from './nights/cells.ts'
import type { Sighting } from './nights/monitor.ts'
import { type Reading, readingOf, type Share } from './nights/reading.ts'
import type { Series as History } from './nights/series.ts'
import { LEAST_RISE, sumOf } from './nights/share.ts'
import { startOf } from './nights/timeline.ts'
import type { GateOptions } from './rules.ts'
import { type Series, sharedDrift, shiftOf } from './shift.ts'
import { relativeSeries } from './siblings.ts'
import { checkSuccessRates } from './success.ts'
import { judge } from './verdict.ts'

type Baselines = History['baselines']

interface Pair {
  sighting: Sighting
  baselines: Baselines
  series: Series
}

/** The chance of any false regression in a whole run, shared equally among its gated cells. */
const ALPHA = 0.04
const HISTORY = 5
/** Two sandboxes a side can be tested, and three are the fewest with a fair chance of an answer. */
const FEWEST = 3
const DAY_MS = 86_400_000
/** Drift grows with this power of the time, for about a month. */
const DRIFT = { power: 0.2, mostDays: 30 }
/** A slow tail that one night can show, where a bad night cannot be told from a change. */
const TAIL = { rise: 1.5 * LEAST_RISE, alpha: 0.001 }

const seriesOf = (baselines: Baselines, now: Sighting['measured']): Series => ({
  before: baselines.map(({ metric }) => observations(metric)),
  now: observations(now.metric),
})

const sandboxesIn = ({ before, now }: Series): number => Math.min(before.flat().length, now.length)

/** The variance that real providers' drift adds over the time between two runs. */
function driftBetween(earlier: RunDocument, later: RunDocument, daily: number): number {
  const days = Math.abs(startOf(later) - startOf(earlier)) / DAY_MS || 0
  return (daily * Math.min(days, DRIFT.mostDays) ** DRIFT.power) ** 2
}

/** Promoting a red run accepts it, so the baselines from before it no longer count. Nor do those before a gross change. */
function sinceLastChange({ baselines }: History, most: number): Baselines {
  const start = baselines.findLastIndex((baseline, index) => {
    const { run, provider, metric } = baseline
    if (index === 0) return true
    const cell = run.gate?.cells.find((each) => each.provider === provider.id && each.metric === metric.id)
    const series = seriesOf(baselines.slice(index - 1, index), baseline)
    const size = Math.abs(worseBy(median(series.now), median(series.before.flat()), 'lower'))
    return cell?.verdict === 'regressed' || size >= (sandboxesIn(series) > 1 ? GROSS : GROSS_FOR_ONE)
  })
  return baselines.slice(start).slice(-most)
}

function judgeOne({ sighting, series }: Pair): Judgement {
  const { metric } = sighting.measured
  const { floor, threshold, ungated } = sighting.series.policy
  const [baseline, current] = [median(series.before.flat()), median(series.now)]
  const facts = { baseline, current, change: changeOf(baseline, current) }
  const moved = describeMove(baseline, current, metric.unit)
  const size = worseBy(current, baseline, metric.better)
  const large = Math.abs(current - baseline) > floor && Math.abs(facts.change ?? threshold) >= threshold
  if (large && Math.abs(size) >= GROSS_FOR_ONE && !(ungated && size > 0))
    return { ...facts, verdict: size > 0 ? 'regressed' : 'improved', reason: moved }
  const limit = ungated
    ? `not gated, as ${ungated}`
    : `one sandbox shows only a fourfold change: it needs a history, or ${FEWEST} or more a run`
  return { ...facts, verdict: 'inconclusive', needed: FEWEST, reason: `${moved}: ${limit}` }
}

const tally = ({ events, of }: Share): Tally => ({ failures: events, attempts: of })

function tailOf(pairs: Pair[]): Judgement | undefined {
  const before = sumOf(
    pairs.flatMap(({ baselines, sighting }) =>
      baselines.map(({ metric }) => (readingOf(metric, sighting.series.policy.floor) as Reading).slow),
    ),
  )
  const now = sumOf(pairs.map(({ sighting }) => (sighting.reading as Reading).slow))
  const [usual, share] = [before.events / before.of, now.events / now.of]
  if (share - usual <= LEAST_RISE || now.events < 2) return undefined
  const clear = share - usual >= TAIL.rise && chanceOfFailures(tally(before), tally(now)) <= TAIL.alpha
  return { verdict: clear ? 'regressed' : 'suspect', aspect: 'tail', reason: describeTail(usual, share) }
}

const total = (all: Tally[]): Tally =>
  tally(sumOf(all.map(({ attempts, failures }) => ({ events: failures, of: attempts }))))

/** Judges figures that have baselines and no history. With no second night to wait for, the sandboxes are the evidence. */
export function againstBaselines(
  sightings: Sighting[],
  current: RunDocument,
  options: GateOptions,
): { cells: Cell[]; checks: Check[] } {
  const pairs = sightings.map((sighting): Pair => {
    const baselines = sinceLastChange(sighting.series, options.history ?? HISTORY)
    return { sighting, baselines, series: seriesOf(baselines, sighting.measured) }
  })
  const gated = pairs.filter(({ sighting }) => !sighting.series.policy.ungated)
  const tested = gated.filter(({ series }) => sandboxesIn(series) > 1)
  const providerOf = ({ sighting }: Pair): string => sighting.measured.provider.id
  const shared = new Map(
    [...Map.groupBy(tested, providerOf)].map(([id, own]) => [id, sharedDrift(own.map(({ series }) => series))]),
  )
  const familyOf = (pair: Pair): string => {
    const { series, measured } = pair.sighting
    return `${providerOf(pair)} ${series.policy.ownSandboxes ? series.policy.family : measured.metric.id}`
  }
  const tails = new Map([...Map.groupBy(gated, familyOf)].map(([family, related]) => [family, tailOf(related)]))

  function judgeMany(pair: Pair): Judgement {
    const { sighting, baselines, series } = pair
    const { policy } = sighting.series
    const drift = driftBetween((baselines.at(-1) as Baselines[number]).run, current, policy.drift)
    const relative = relativeSeries(baselines, sighting.measured)
    const shift = shiftOf(series, shared.get(providerOf(pair)) ?? 0, drift)
    const { metric } = sighting.measured
    // A task drifts less against its siblings than the machine does.
    const against = relative && shiftOf(relative, undefined, drift / 4)
    return judge(
      { metric, policy, shift, relative: against, sandboxes: sandboxesIn(series) },
      ALPHA / Math.max(tested.length, 1),
    )
  }

  const cells = pairs.map((pair): Cell => {
    const { measured, reading, series } = pair.sighting
    const middle = sandboxesIn(pair.series) > 1 ? judgeMany(pair) : judgeOne(pair)
    const tail = reading?.slow.events && !series.policy.ungated ? tails.get(familyOf(pair)) : undefined
    const leads = middle.verdict === 'regressed' || (middle.verdict === 'suspect' && tail?.verdict !== 'regressed')
    const cell = { provider: measured.provider.id, metric: measured.metric.id, ...middle, ...(leads ? {} : tail) }
    if (cell.verdict !== 'regressed' && cell.verdict !== 'suspect') return cell
    return {
      ...cell,
      ...dated(current, cell.reason as string),
      edited: series.edits.has(current) ? fileOf(measured) : undefined,
    }
  })
  const rates = gated.map(({ sighting: { measured }, baselines }) => {
    const latest = total(baselines.slice(-1).map(({ metric }) => metric))
    const all = total(baselines.map(({ metric }) => metric))
    // Failures in the latest baseline have been accepted.
    const before = latest.failures / latest.attempts > all.failures / all.attempts ? latest : all
    return { provider: measured.provider.id, metric: measured.metric.id, before, now: total([measured.metric]) }
  })
  return { cells, checks: checkSuccessRates(rates) }
}
