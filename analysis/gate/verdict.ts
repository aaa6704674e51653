import { tailOfT } from '../distributions.ts'
import type { Cell, Metric } from '../run-document.ts'
import { BEYOND_DOUBT, changeOf, describeMove, GROSS, GROSS_FOR_ONE, worseBy } from './change.ts'
import type { Policy } from './rules.ts'
import { chanceOf, doubling, type Shift, sandboxesNeeded } from './shift.ts'

export interface Tested {
  metric: Metric
  policy: Policy
  shift: Shift
  /** The same, relative to the other tasks in each sandbox. */
  relative?: Shift
  /** The fewer of the two sides' sandboxes. */
  sandboxes: number
}

/** The share of a cell's error rate that goes to its relative test. */
const RELATIVE_SHARE = 0.3

/** Noise seldom makes a change of several times, so the evidence needed falls, to 5% from fourfold. */
function alphaFor(size: number, alpha: number): number {
  const way = Math.min(Math.max((size - Math.LN2) / (GROSS_FOR_ONE - Math.LN2), 0), 1)
  return alpha * (Math.max(0.05, alpha) / alpha) ** way
}

/** The relative test counts only if the task itself moved the same way, and by a like amount. */
function chanceOfEither({ shift, relative, policy }: Tested): number {
  if (!relative) return chanceOf(shift)
  const own =
    shift.difference / relative.difference >= 0.5 && Math.abs(relative.difference) >= Math.log1p(policy.threshold)
  return Math.min(chanceOf(shift) / (1 - RELATIVE_SHARE), own ? chanceOf(relative) / RELATIVE_SHARE : 1)
}

/** Whether a cell fails the gate. */
export function failsGate({ verdict, unaccepted }: Cell): boolean {
  return verdict === 'regressed' || verdict === 'missing' || unaccepted === true
}

/** A cell's verdict, when a shift must have a chance of `alpha` or less to count as evidence. */
export function judge(tested: Tested, alpha: number): Omit<Cell, 'provider' | 'metric'> {
  const { metric, policy, shift, sandboxes } = tested
  const { baseline, current, difference } = shift
  const change = changeOf(baseline, current)
  const p = chanceOfEither(tested)
  const large =
    Math.abs(current - baseline) > policy.floor &&
    Math.abs(change ?? Number.POSITIVE_INFINITY) >= policy.threshold - 1e-9
  const worse = difference > 0 === (metric.better === 'lower')
  // No drift excuses a gross change, so there only the sandboxes' own spread counts.
  const undrifted = { ...shift, error: shift.samplingError, df: shift.samplingDf }
  const sensitive = undrifted.error === 0 || tailOfT(doubling(shift) / undrifted.error, undrifted.df) <= alpha
  const size = Math.abs(worseBy(current, baseline, metric.better))
  const sampled = chanceOf(undrifted)
  const gross = shift.logarithmic && (size >= BEYOND_DOUBT || (size >= GROSS && sampled <= alphaFor(size, alpha)))

  const moved = describeMove(baseline, current, metric.unit)
  const facts = { baseline, current, change, p, sensitive: sensitive && !policy.ungated }
  if (large && (p <= alpha || gross)) {
    if (worse && policy.ungated)
      return { ...facts, verdict: 'inconclusive', reason: `${moved}: worse, but not gated, as ${policy.ungated}` }
    return { ...facts, sensitive: !policy.ungated, verdict: worse ? 'regressed' : 'improved', reason: moved }
  }
  if (large && sampled <= alpha) {
    const verdict = worse && !policy.ungated ? 'suspect' : 'inconclusive'
    return { ...facts, verdict, reason: `${moved}, which drift could explain: a history would tell` }
  }
  if (!large && sensitive) return { ...facts, verdict: 'unchanged', reason: moved }

  const needed = sandboxesNeeded(
    large ? shift : undrifted,
    sandboxes,
    large ? Math.min(Math.abs(difference), doubling(shift)) : doubling(shift),
    alpha,
  )
  const goal = large ? 'tell that from noise' : 'catch a doubling'
  const advice = needed
    ? `it needs about ${needed} sandboxes a run to ${goal}`
    : `no number of sandboxes would ${goal}, given its drift`
  return { ...facts, verdict: 'inconclusive', needed, reason: `${moved}: ${advice}` }
}
