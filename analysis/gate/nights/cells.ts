import type { Cell, RunDocument } from '../../run-document.ts'
import { changeOf, describeMove, GROSS, GROSS_FOR_ONE, sinceOf, worseBy } from '../change.ts'
import type { Sighting } from './monitor.ts'
import { SLOW_FACTOR } from './reading.ts'
import type { ShareFinding } from './share.ts'

export type Judgement = Omit<Cell, 'provider' | 'metric'>

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`

export const describeTail = (usual: number, now: number): string =>
  `${percent(usual)} to ${percent(now)} in the slow tail, over ${SLOW_FACTOR} times as bad as the median`

const describeFailures = ({ usual, now }: ShareFinding): string =>
  `${percent(usual)} to ${percent(now)} of attempts failing`

export function dated(run: RunDocument, reason: string): Pick<Cell, 'since' | 'sinceDate' | 'reason'> {
  const since = sinceOf(run)
  return { ...since, reason: `${reason}, since ${since.sinceDate ?? `run ${since.since}`}` }
}

function ofAbsence({ absence, failures, series, past }: Sighting): Judgement | undefined {
  if (!absence || absence.cause === 'config' || absence.cause === 'filter') return undefined
  const { ungated } = series.policy
  if (ungated) return { verdict: 'inconclusive', reason: `absent, but not gated, as ${ungated}` }
  // The test has failed, which fails its run. Whether that is more than a short outage, the next night tells.
  if (past === 'history' && failures?.verdict === 'suspect')
    return { verdict: 'suspect', aspect: 'failures', ...dated(failures.since, describeFailures(failures)) }
  return { verdict: 'missing', reason: absence.reason, ...sinceOf(absence.since) }
}

/** A new series is not held to the old one, except that a gross loss, or one that was red, cannot hide behind the change. */
function ofBreak({ former, reading, measured, series, past }: Sighting): Judgement | undefined {
  if (!former || !reading) return undefined
  const { metric, provider } = measured
  const { level, reason, measured: before } = former
  const sameSource = before.provider.source === provider.source
  // More starts at once are slower, and a change of plan changes how many there are.
  const sameWidth = ['sandboxes', 'gapMs', 'atOnce'].every(
    (name) => before.metric.workload[name] === metric.workload[name],
  )
  const alike = sameSource && sameWidth && before.metric.unit === metric.unit && before.metric.better === metric.better
  const least = former.red ? GROSS / 3 : reading.sandboxes > 1 ? GROSS : GROSS_FOR_ONE
  const gross = worseBy(reading.value, level, metric.better) >= least
  const distance = Math.abs(reading.value - level)
  const { ungated, floor, threshold } = series.policy
  if (alike && gross && !ungated && distance > floor && distance >= threshold * Math.abs(level)) {
    const moved = `${describeMove(level, reading.value, metric.unit)} while ${reason}`
    const figures = { baseline: level, current: reading.value, change: changeOf(level, reading.value) }
    return { verdict: 'incomparable', unaccepted: true, ...figures, ...dated(former.since, moved) }
  }
  return past === 'nothing' ? { verdict: 'incomparable', reason } : undefined
}

function ofHistory({ middle, tail, failures, measured, series }: Sighting): Judgement {
  const { verdict, from, to, since, drift, detectable } = middle as NonNullable<Sighting['middle']>
  const { ungated } = series.policy
  const moved = describeMove(from, to, measured.metric.unit)
  const facts = {
    baseline: from,
    current: to,
    change: changeOf(from, to),
    sensitive: !ungated && detectable <= Math.LN2,
  }
  const found = [
    since && {
      verdict,
      since,
      aspect: drift ? ('drift' as const) : undefined,
      reason: drift ? `${moved} in slow drift` : moved,
    },
    failures && { ...failures, aspect: 'failures' as const, reason: describeFailures(failures) },
    tail && { ...tail, aspect: 'tail' as const, reason: describeTail(tail.usual, tail.now) },
  ].filter((each) => each !== undefined)
  const worst = ['regressed', 'suspect', 'improved'].flatMap((wanted) =>
    found.filter((each) => each.verdict === wanted),
  )[0]

  if (worst && worst.verdict !== 'improved' && ungated)
    return { ...facts, verdict: 'inconclusive', reason: `${worst.reason}: worse, but not gated, as ${ungated}` }
  if (worst) {
    const edited = series.edits.has(worst.since) ? fileOf(measured) : undefined
    return { ...facts, verdict: worst.verdict, aspect: worst.aspect, edited, ...dated(worst.since, worst.reason) }
  }
  if (verdict === 'improved') return { ...facts, verdict, reason: `${moved}, which becomes the level if it lasts` }
  if (detectable <= Math.LN2) return { ...facts, verdict, reason: moved }
  return { ...facts, verdict: 'inconclusive', reason: `${moved}: its nights differ too much to show a doubling in two` }
}

export function fileOf({ provider, metric }: Sighting['measured']): string | undefined {
  return provider.tests?.find((test) => test.metrics.includes(metric.id))?.file
}

/** `undefined` for a figure that was left out on purpose, and for one that only its baselines can judge. */
export function judgementOf(sighting: Sighting): Judgement | undefined {
  if (sighting.absence) return ofAbsence(sighting)
  const broken = ofBreak(sighting)
  if (broken || sighting.past === 'baselines') return broken
  return sighting.past === 'history' ? ofHistory(sighting) : { verdict: 'new' }
}
