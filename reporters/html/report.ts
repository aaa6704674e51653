import { compare } from '../../analysis/gate/compare.ts'
import { type PipelineRanking, rankPipelines } from '../../analysis/pipelines.ts'
import { type MetricRanking, rankMetrics } from '../../analysis/ranking.ts'
import type { Check, RunDocument } from '../../analysis/run-document.ts'
import { type Readiness, readinessOf } from '../../suites/agent/tax/leaderboards.ts'
import { historyOf } from '../shown-runs.ts'
import { badge, type Content, html, labelsOf } from './markup.ts'

type Gate = NonNullable<RunDocument['gate']> & {
  /** Failures that the run's own checks do not hold, as the gate was judged for this report. */
  checks: Check[]
}

/** What the sections share, worked out once. */
export interface Report {
  run: RunDocument
  /** Oldest first, ending with `run`. */
  history: { run: RunDocument; gate?: Gate }[]
  gate?: Gate
  metrics: MetricRanking[]
  pipelines: PipelineRanking[]
  readiness: Readiness
  /** A provider's name with its caveats. */
  name: (provider: string) => Content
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
  return {
    run,
    history,
    gate: history.at(-1)?.gate,
    metrics: rankMetrics(run),
    pipelines: rankPipelines(run),
    readiness: readinessOf(runs),
    name: (id) => html`${id}${labels.get(id)?.map((label) => html` ${badge(label, 'warn')}`)}`,
  }
}
