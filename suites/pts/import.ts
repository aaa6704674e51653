import { importedId } from '../../analysis/import/hpc-metrics.ts'
import { whyLost } from '../../analysis/import/lost-values.ts'
import { lostTrialFlags } from '../../analysis/lost-samples.ts'
import {
  type Gap,
  type Metric,
  type ProviderRun,
  type RunDocument,
  SCHEMA_VERSION,
} from '../../analysis/run-document.ts'
import { summarize } from '../../analysis/statistics.ts'
import { expectedMetrics, metricOf } from './phoronix/catalog.ts'
import type { Composite, Entry, Result } from './phoronix/composite.ts'
import { readComposite } from './phoronix/composite.ts'

const nameOf = ({ identifier, title, description }: Result): string =>
  [identifier || title, description].filter(Boolean).join(': ')

const caseOf = (result: Result): string => `${nameOf(result)} ${result.arguments}`

const DROPPED_LOOP = "PTS keeps no result of a loop that failed, or whose mean equals an earlier loop's."

/** `good` is the most values that any scale of the case has: the tool ran well that often. */
function toMetric(result: Result, { samples, attempts, dropped = 0 }: Entry, good: number): Metric {
  const sourceId = `${nameOf(result)} (${result.scale})`
  const known = metricOf(result) ?? {
    id: importedId(sourceId),
    unit: result.scale || 'unknown',
    better: result.better ?? 'lower',
  }
  const failures = Math.max(attempts.length - dropped - good, 0)
  const lostTrials = good - samples.length + dropped
  const notes = { lostTrials, lostBecause: dropped > 0 ? DROPPED_LOOP : whyLost(known.id) }
  return {
    ...known,
    ...(known.id.startsWith('pts.iperf-wan.') && { internet: true }),
    sourceId,
    workload: {
      engine: 'pts',
      clock: 'guest',
      profile: result.identifier,
      version: result.appVersion,
      arguments: result.arguments,
    },
    attempts: 1 + failures,
    failures,
    // A result file comes from one machine, however many trials it holds.
    sandboxes: [{ id: 'system', samples, ...(lostTrials > 0 && { notes }) }],
    stats: summarize(samples),
  }
}

function toProvider(system: string, results: Result[]): ProviderRun {
  const own = results.flatMap((result) =>
    result.entries.filter((entry) => entry.system === system).map((entry) => ({ result, entry })),
  )
  const metrics: Metric[] = []
  for (const { result, entry } of own.filter((each) => each.entry.samples.length > 0)) {
    const scales = own.filter((each) => each.result.identifier && caseOf(each.result) === caseOf(result))
    const metric = toMetric(
      result,
      entry,
      Math.max(entry.samples.length, ...scales.map((each) => each.entry.samples.length)),
    )
    const earlier = metrics.filter(({ id }) => id === metric.id || id.startsWith(`${metric.id}.again-`)).length
    metrics.push(earlier > 0 ? { ...metric, id: `${metric.id}.again-${earlier}` } : metric)
  }
  const gaps = own.flatMap(({ result, entry }): Gap[] => {
    const lacking = expectedMetrics(result).flatMap(({ id }) => (metrics.some((metric) => metric.id === id) ? [] : id))
    const gap = { test: nameOf(result), metrics: lacking }
    if (entry.samples.length === 0)
      return [
        { ...gap, outcome: result.format ? 'skipped' : 'failed', reason: entry.error ?? 'No trial gave a value.' },
      ]
    return lacking.length > 0
      ? [{ ...gap, outcome: 'missing', reason: 'The Phoronix Test Suite lost this scale.' }]
      : []
  })
  return {
    id: system || 'system',
    source: 'imported',
    teardown: { created: 0, confirmed: 0, leaked: [], unverified: [] },
    flags: lostTrialFlags(metrics),
    metrics,
    gaps,
  }
}

/** Each system of the file becomes a provider. */
export function fromComposite({ title, client, results }: Composite): RunDocument {
  const systems = new Set(results.flatMap(({ entries }) => entries.map(({ system }) => system)))
  return {
    schemaVersion: SCHEMA_VERSION,
    runId: importedId(title || 'composite').replace('.', '-'),
    status: 'complete',
    origin: `${client || 'Phoronix Test Suite'}, result "${title}"`,
    selection: {},
    providers: [...systems].map((system) => toProvider(system, results)),
  }
}

export default (text: string): RunDocument => fromComposite(readComposite(text))
