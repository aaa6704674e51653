import { whyLost } from '../../../analysis/import/lost-values.ts'
import type { Outcome, Reading } from '../contract.ts'
import { expectedMetrics, type KnownMetric, metricNamed, metricOf } from './catalog.ts'
import type { Result } from './composite.ts'
import type { Case } from './contract.ts'

/** What one `batch-run` left. */
export interface BatchResults {
  results: Result[]
  /** What the tool printed in each trial, if a case reads that. */
  trials: string[]
  /** How PTS ended, which explains a case that left no result. Calling it keeps the whole log. */
  log(): string
}

/** Each metric's samples, from the trials whose logs show that they went well. */
function fromLogs(trials: string[], { metrics, readTrial }: Case): number[][] {
  const rows = trials.flatMap((log) => {
    try {
      return readTrial ? [readTrial(log)] : []
    } catch {
      // It is counted below, as an attempt that gave no value.
      return []
    }
  })
  return metrics.map((_id, column) => rows.map((row) => row[column] as number))
}

const most = (lists: unknown[][]): number => Math.max(0, ...lists.map(({ length }) => length))

/** Counts the values that one case's metrics got. */
export function outcomeOf({ results, trials, log }: BatchResults, chosen: Case): Outcome {
  const { metrics, logsOnly } = chosen
  const own = results.filter((result) => expectedMetrics(result).some(({ id }) => metrics.includes(id)))
  const entries = own.flatMap((result) => result.entries)
  const parsed = metrics.map((id) => own.find((each) => metricOf(each)?.id === id)?.entries[0]?.samples ?? [])
  const logged = fromLogs(trials, chosen)
  const values = logsOnly || most(logged) >= most(parsed) ? logged : parsed
  const good = most(values)
  const attempts = Math.max(good, most(entries.map((entry) => entry.attempts)))
  const failed = (count: number, reason: string) =>
    Array.from({ length: count }, () => ({ metrics, reason, state: 'failed' as const }))
  if (good === 0) {
    const why = entries[0]?.error ?? (most(parsed) > 0 ? "No trial's log shows one." : 'It saved no such result.')
    return {
      readings: [],
      failures: failed(attempts || 1, `PTS gave no value for ${metrics.join(', ')}. ${why} PTS ${log()}`),
    }
  }

  const readings: Reading[] = []
  const lost = attempts - good
  const failures: Outcome['failures'] =
    lost > 0 ? failed(lost, `${lost} of PTS's ${attempts} trials gave no value. PTS ${log()}`) : []
  for (const [index, id] of metrics.entries()) {
    const samples = values[index] ?? []
    if (samples.length === 0) {
      failures.push({ metrics: [id], reason: whyLost(id) })
      continue
    }
    const result = own.find((each) => metricOf(each)?.id === id) ?? own[0]
    const lostTrials = good - samples.length
    readings.push({
      ...(metricNamed(id) as KnownMetric),
      samples,
      workload: {
        ...(result?.appVersion && { version: result.appVersion }),
        ...(result?.arguments && { options: result.arguments }),
      },
      // The tool ran well in those trials, so they do not count against the provider.
      notes: lostTrials > 0 ? { lostTrials, lostBecause: whyLost(id) } : {},
    })
  }
  return { readings, failures }
}
