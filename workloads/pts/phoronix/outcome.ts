import { expectedMetrics, metricOf, whyLost } from '../../../analysis/pts/catalog.ts'
import type { Result } from '../../../analysis/pts/composite.ts'
import type { Outcome, Reading } from '../contract.ts'

/** Counts the values that one case's metrics got. `log` explains a case that left no result. */
export function outcomeOf(results: Result[], metrics: string[], log: string): Outcome {
  const own = results.filter((result) => expectedMetrics(result).some(({ id }) => metrics.includes(id)))
  const entries = own.flatMap((result) => result.entries)
  const good = Math.max(0, ...entries.map(({ samples }) => samples.length))
  const attempts = Math.max(good, ...entries.map((entry) => entry.attempts.length))
  const failed = (count: number, reason: string) => Array.from({ length: count }, () => ({ metrics, reason }))
  if (good === 0) {
    const why = entries[0]?.error ?? `It saved no such result, and ${log}`
    return { readings: [], failures: failed(attempts || 1, `PTS gave no value for ${metrics.join(', ')}. ${why}`) }
  }

  const readings: Reading[] = []
  const failures = failed(attempts - good, `${attempts - good} of PTS's ${attempts} trials gave no value.`)
  for (const id of metrics) {
    const result = own.find((each) => metricOf(each)?.id === id)
    const metric = result && metricOf(result)
    const samples = result?.entries[0]?.samples ?? []
    if (!metric || samples.length === 0) {
      failures.push({ metrics: [id], reason: whyLost(id) })
      continue
    }
    const lostTrials = good - samples.length
    readings.push({
      ...metric,
      samples,
      workload: {
        ...(result.appVersion && { version: result.appVersion }),
        ...(result.arguments && { options: result.arguments }),
      },
      // The tool ran well in those trials, so they do not count against the provider.
      notes: lostTrials > 0 ? { lostTrials, lostBecause: whyLost(id) } : {},
    })
  }
  return { readings, failures }
}
