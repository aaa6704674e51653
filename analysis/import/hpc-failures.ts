import type { Gap, Metric } from '../run-document.ts'
import { identify } from './hpc-metrics.ts'
import type { HpcCell, HpcMetric, HpcProvider, HpcRun } from './hpc-schema.ts'

const MOST_REASONS = 5

/** After these a sandbox gave no figure at all. */
const FATAL_CAUSES = ['sandbox-create-failed', 'sandbox-lost']

/** The source calls this a failure, but the sandbox did nothing wrong. */
const LOST_BY_PTS = 'duplicate-value-dedup'

export const suiteOf = ({ sourceFile }: HpcMetric): string => sourceFile?.split('/')[0] ?? 'run'

const cellsOf = (run: HpcRun, { providerId }: HpcProvider): HpcCell[] =>
  run.experiment?.partial?.cells.filter(({ provider }) => provider === providerId) ?? []

const wasTried = ({ status, attemptId }: HpcCell): boolean => status === 'failed' || attemptId !== undefined

const failedGaps = ({ gaps }: HpcProvider, suite: string): HpcProvider['gaps'] =>
  gaps.filter(({ id, outcome }) => id === suite && outcome === 'failed')

/** Replicates are numbered from 0, so the highest number shows how many there were at least. */
function replicatesSeen({ metrics, artifactEvidence }: HpcProvider, suite: string): number {
  return [
    ...metrics
      .flatMap((metric) => (suiteOf(metric) === suite ? (metric.replicates ?? []) : []))
      .map(({ index }) => index),
    ...artifactEvidence.flatMap(({ cell }) => (cell?.suite === suite ? (cell.replicateIndex ?? []) : [])),
  ].reduce((most, index) => Math.max(most, index + 1), 0)
}

/** How many replicates gave no value for a metric that `good` of them gave. */
function countFailures(run: HpcRun, provider: HpcProvider, suite: string, metricId: string, good: number): number {
  const cells = cellsOf(run, provider).filter((cell) => cell.suite === suite)
  if (cells.length > 0) return cells.filter((cell) => wasTried(cell) && cell.missingMetrics.includes(metricId)).length
  const gaps = failedGaps(provider, suite)
  if (gaps.length === 0 && provider.gaps.some(({ id }) => id === suite)) return 0
  // Equal gaps are stored once, but every provider is given the same number of replicates.
  const planned = Math.max(...(gaps.length > 0 ? run.providers : [provider]).map((each) => replicatesSeen(each, suite)))
  const named = gaps.filter(
    ({ cause }) => FATAL_CAUSES.includes(cause?.kind ?? '') || cause?.metricIds?.includes(metricId),
  )
  return Math.max(planned - good, named.length)
}

/** A fio case's other scale, if that has more values. The tool ran well in those trials, and PTS lost this scale. */
export function fullerScale({ metrics }: HpcProvider, { metricId, samples }: HpcMetric): HpcMetric | undefined {
  const caseOf = (id: string): string => id.replace(/^(fio_.*)_(iops|mb_per_s)$/, '$1')
  return metrics.find((each) => caseOf(each.metricId) === caseOf(metricId) && each.samples.length > samples.length)
}

export function attemptsOf(
  run: HpcRun,
  provider: HpcProvider,
  metric: HpcMetric,
  good: number,
): Pick<Metric, 'attempts' | 'failures' | 'errors'> {
  const fuller = fullerScale(provider, metric)
  const ran = Math.max(good, fuller?.replicates?.length ?? 0)
  const failures = countFailures(run, provider, suiteOf(metric), (fuller ?? metric).metricId, ran)
  const reasons = failedGaps(provider, suiteOf(metric))
    .filter(({ cause }) => cause?.metricIds?.includes(metric.metricId) ?? true)
    .map(({ reason }) => reason)
  const errors = [...new Set(reasons)].slice(0, MOST_REASONS)
  return { attempts: good + failures, failures, ...(failures > 0 && errors.length > 0 && { errors }) }
}

/** The run's own gaps, and one for each suite in which planned metrics are absent and no gap says why. */
export function gapsOf(run: HpcRun, provider: HpcProvider): Gap[] {
  const measured = new Set(provider.metrics.map(({ metricId }) => metricId))
  const cells = cellsOf(run, provider)
  const absent = (suite: string): string[] => {
    const own = cells.filter((cell) => cell.suite === suite)
    const expected =
      own.length > 0
        ? own.flatMap(({ missingMetrics }) => missingMetrics)
        : run.providers.flatMap(({ metrics }) =>
            metrics.flatMap((each) => (suiteOf(each) === suite ? each.metricId : [])),
          )
    return [...new Set(expected)].filter((id) => !measured.has(id))
  }
  const stated = provider.gaps.map(({ id, outcome, reason, cause }) => ({
    id,
    outcome: cause?.kind === LOST_BY_PTS ? 'missing' : outcome,
    reason,
    lacking: cause?.metricIds ?? absent(id),
  }))
  const unstated = [...Map.groupBy(cells, ({ suite }) => suite)].flatMap(([id, own]) => {
    const lacking = absent(id).filter((metricId) => !stated.some((gap) => gap.lacking.includes(metricId)))
    const outcome = own.some(wasTried) ? 'failed' : 'missing'
    return lacking.length > 0 ? { id, outcome, reason: 'No replicate gave a value.', lacking } : []
  })
  return [...stated, ...unstated].map(({ id, outcome, reason, lacking }, index, all) => {
    const lost = lacking.find((metricId) => !measured.has(metricId))
    // A suite's sandboxes are counted on one of its gaps, so that they can be added up.
    const isFirst = all.findIndex((gap) => gap.id === id && gap.outcome === 'failed') === index
    const failures = lost && isFirst ? countFailures(run, provider, id, lost, 0) : 0
    const metrics = lacking.map((metricId) => identify(metricId).id)
    return { test: id, metrics, outcome, reason, ...(failures > 0 && { attempts: failures, failures }) }
  })
}
