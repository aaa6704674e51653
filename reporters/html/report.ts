import { compare } from '../../analysis/gate/compare.ts'
import { rankMetrics } from '../../analysis/ranking.ts'
import type { Check, RunDocument } from '../../analysis/run-document.ts'
import { labelsOf } from '../caveats.ts'
import { contextOf, SUITE_REPORTS } from '../load-suite-reports.ts'
import { historyOf } from '../shown-runs.ts'
import type { PageContext, SuiteReport } from '../suite-report.ts'
import { badge, html } from './markup.ts'

type Gate = NonNullable<RunDocument['gate']> & {
  /** Failures that the run's own checks do not hold, as the gate was judged for this report. */
  checks: Check[]
}

/** What the sections share, worked out once. */
export interface Report extends PageContext {
  /** Oldest first, ending with `run`. */
  history: { run: RunDocument; gate?: Gate }[]
  gate?: Gate
  /** What each suite adds. */
  suites: ReturnType<NonNullable<SuiteReport['html']>>[]
}

function gateOf(current: RunDocument, earlier: readonly RunDocument[]): Gate | undefined {
  if (current.gate) return { ...current.gate, checks: [] }
  if (earlier.length === 0) return undefined
  const { cells, flags, checks } = compare({ baselines: earlier, current })
  return { baselines: earlier.map(({ runId }) => runId), cells, flags, checks }
}

export function reportOf(runs: readonly RunDocument[]): Report {
  const past = historyOf(runs)
  const run = past.at(-1) as RunDocument
  const history = past.map((each, index) => ({ run: each, gate: gateOf(each, past.slice(0, index)) }))
  const labels = new Map(run.providers.map((provider) => [provider.id, labelsOf(provider, run.providers)]))
  const context: PageContext = {
    ...contextOf(run, runs),
    metrics: rankMetrics(run),
    name: (id) => html`${id}${labels.get(id)?.map((label) => html` ${badge(label, 'warn')}`)}`,
  }
  const suites = SUITE_REPORTS.flatMap((each) => each.html?.(context) ?? [])
  return { ...context, history, gate: history.at(-1)?.gate, suites }
}
