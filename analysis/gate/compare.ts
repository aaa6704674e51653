import type { Tally } from '../distributions.ts'
import { observations } from '../observations.ts'
import type { Cell, Check, ProviderRun, RunDocument } from '../run-document.ts'
import { checkBudgets } from './budgets.ts'
import { changesBetween, type Measured, whyIncomparable, whyMissing } from './pairing.ts'
import { type GateOptions, policyFor } from './rules.ts'
import { type Series, sharedDrift, shiftOf } from './shift.ts'
import { relativeSeries } from './siblings.ts'
import { checkSuccessRates, type Rates } from './success.ts'
import { judge, type Tested } from './verdict.ts'

export interface CompareInput extends GateOptions {
  /** Oldest first, unless they carry their start times. */
  baselines: readonly RunDocument[]
  current: RunDocument
}

export interface Comparison {
  /** A regressed or missing cell, a broken budget or a fall in success rate. */
  failed: boolean
  cells: Cell[]
  /** Budgets, and falls in success rate. */
  checks: Check[]
  /** A changed runner, vantage or CPU model. */
  flags: string[]
}

/** The chance of any false regression in a whole run, shared equally among its gated cells. */
const ALPHA = 0.04
const HISTORY = 5
/** Two sandboxes a side can be tested, and three are the fewest with a fair chance of an answer. */
const FEWEST = 3

interface Findings {
  cells: Cell[]
  tested: (Tested & { provider: string })[]
  rates: Rates[]
}

function measuredIn(provider: ProviderRun | undefined): Map<string, Measured> {
  const metrics = provider?.metrics.filter(({ sandboxes }) => sandboxes.some(({ samples }) => samples.length > 0)) ?? []
  return new Map(metrics.map((metric) => [metric.id, { provider: provider as ProviderRun, metric }]))
}

function total(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((all, each) => all + each[key], 0)
  return { attempts: sum('attempts'), failures: sum('failures') }
}

function compareProvider(provider: string, history: ProviderRun[], input: CompareInput): Findings {
  const now = measuredIn(input.current.providers.find(({ id }) => id === provider))
  const past = history.map(measuredIn)
  const cells: Cell[] = []
  const rates: Rates[] = []
  const pending: (Omit<Tested, 'shift'> & { series: Series })[] = []

  for (const [id, measured] of now) {
    const cell = { provider, metric: id }
    const earlier = past.flatMap((run) => run.get(id) ?? [])
    const usable = earlier.filter((each) => !whyIncomparable(each, measured)).slice(-(input.history ?? HISTORY))
    if (usable.length === 0) {
      const last = earlier.at(-1)
      cells.push(
        last
          ? { ...cell, verdict: 'incomparable', reason: whyIncomparable(last, measured) }
          : { ...cell, verdict: 'new' },
      )
      continue
    }
    const { metric } = measured
    const policy = policyFor(provider, metric, input)
    if (!policy.ungated) rates.push({ ...cell, before: total(usable.map((each) => each.metric)), now: total([metric]) })
    const series = { before: usable.map((each) => observations(each.metric)), now: observations(metric) }
    const sandboxes = Math.min(series.before.flat().length, series.now.length)
    const relative = relativeSeries(usable, measured)
    if (sandboxes > 1) pending.push({ metric, policy, series, sandboxes, relative: relative && shiftOf(relative) })
    else
      cells.push({
        ...cell,
        verdict: 'inconclusive',
        needed: FEWEST,
        reason: `one sandbox shows no spread: it needs ${FEWEST} or more a run`,
      })
  }

  // Only the latest baseline says what to expect, so that a metric that was dropped on purpose can be let go.
  for (const [id, measured] of past.findLast((run) => run.size > 0) ?? []) {
    const reason = now.has(id) ? undefined : whyMissing(input.current, measured)
    if (!reason) continue
    const { ungated } = policyFor(provider, measured.metric, input)
    const verdict = ungated ? 'inconclusive' : 'missing'
    cells.push({ provider, metric: id, verdict, reason: ungated ? `absent, but not gated, as ${ungated}` : reason })
  }

  const shared = sharedDrift(pending.filter(({ policy }) => !policy.ungated).map(({ series }) => series))
  const tested = pending.map(({ series, ...rest }) => ({ ...rest, provider, shift: shiftOf(series, shared) }))
  return { cells, tested, rates }
}

/** Judges a run against its baselines. The result depends on nothing but its arguments. */
export function compare(input: CompareInput): Comparison {
  const { current } = input
  const baselines = input.baselines.toSorted((a, b) =>
    a.startedAt && b.startedAt ? a.startedAt.localeCompare(b.startedAt) : 0,
  )
  const histories = Map.groupBy(
    baselines.flatMap(({ providers }) => providers),
    ({ id }) => id,
  )
  const ids = [...new Set([...current.providers.map(({ id }) => id), ...histories.keys()])]
  const findings = ids.map((id) => compareProvider(id, histories.get(id) ?? [], input))

  const tested = findings.flatMap((each) => each.tested)
  const alpha = ALPHA / Math.max(tested.filter(({ policy }) => !policy.ungated).length, 1)
  const cells = [
    ...tested.map((each): Cell => ({ provider: each.provider, metric: each.metric.id, ...judge(each, alpha) })),
    ...findings.flatMap((each) => each.cells),
  ].sort((a, b) => ids.indexOf(a.provider) - ids.indexOf(b.provider) || a.metric.localeCompare(b.metric, 'en'))
  const checks = [...checkBudgets(current, input), ...checkSuccessRates(findings.flatMap((each) => each.rates))]
  const flags = current.providers.flatMap(({ id }) => {
    const last = baselines.findLast(({ providers }) => providers.some((each) => each.id === id))
    return last ? changesBetween(last, current, id) : []
  })
  const failed = cells.some(({ verdict }) => verdict === 'regressed' || verdict === 'missing')
  return { failed: failed || checks.some(({ outcome }) => outcome === 'failed'), cells, checks, flags }
}
