import { z } from 'zod'
import { type Gap, type Metric, type ProviderRun, type RunDocument, SCHEMA_VERSION } from '../run-document.ts'
import { pooled, summarize } from '../statistics.ts'

const result = z.object({
  provider: z.string().min(1),
  mode: z.enum(['sequential', 'staggered', 'concurrent', 'burst']).optional(),
  concurrency: z.number().optional(),
  staggerDelayMs: z.number().optional(),
  skipReason: z.string().optional(),
  iterations: z.array(z.object({ ttiMs: z.number().min(0).max(1e12), error: z.string().optional() })),
})

/** One file of ComputeSDK's: one night of one mode. */
export const computeSdkSchema = z.object({
  timestamp: z.iso.datetime({ offset: true }),
  results: z.array(result),
})

export type ComputeSdkFile = z.infer<typeof computeSdkSchema>
type Result = z.infer<typeof result>

const MOST_REASONS = 5
const LONGEST_REASON = 300

function modeOf({ mode, concurrency, staggerDelayMs }: Result): string {
  if (mode === 'concurrent') return 'burst'
  return mode ?? (staggerDelayMs ? 'staggered' : concurrency ? 'burst' : 'sequential')
}

const metricIdOf = (each: Result): string => `lifecycle.${modeOf(each)}.tti`

/** A failed start has a time of 0, which is no sample. */
function figureOf(each: Result): Metric | Gap {
  const { iterations, concurrency, staggerDelayMs, skipReason } = each
  const id = metricIdOf(each)
  const sandboxes = iterations.flatMap(({ ttiMs, error }, index) =>
    error === undefined && ttiMs > 0 ? [{ id: `${modeOf(each)}-${index + 1}`, samples: [ttiMs] }] : [],
  )
  const tally = { attempts: iterations.length, failures: iterations.length - sandboxes.length }
  const errors = [...new Set(iterations.flatMap(({ error }) => error?.slice(0, LONGEST_REASON) ?? []))].slice(
    0,
    MOST_REASONS,
  )
  const gap = { test: `${modeOf(each)} starts`, metrics: [id] }
  if (iterations.length === 0) return { ...gap, outcome: 'skipped', reason: skipReason ?? 'It was not run.' }
  if (sandboxes.length === 0) return { ...gap, outcome: 'failed', reason: errors[0] ?? 'Every start failed.', ...tally }
  return {
    id,
    unit: 'ms',
    better: 'lower',
    workload: {
      clock: 'runner',
      harness: 'computesdk',
      ...(concurrency && { concurrency }),
      ...(staggerDelayMs && { staggerDelayMs }),
    },
    ...tally,
    ...(errors.length > 0 && { errors }),
    sandboxes,
    stats: summarize(pooled({ sandboxes })),
  }
}

function toProvider(id: string, results: Result[]): ProviderRun {
  const figures = results.map(figureOf)
  return {
    id,
    source: 'imported',
    teardown: { created: 0, confirmed: 0, leaked: [], unverified: [] },
    metrics: figures.filter((each) => 'id' in each),
    gaps: figures.filter((each) => 'test' in each),
  }
}

const utc = ({ timestamp }: ComputeSdkFile): string => new Date(timestamp).toISOString()

/** A run for each night, by the UTC date, oldest first. Of two results of one mode on a date, the later counts. */
export function fromComputeSdk(files: ComputeSdkFile[]): RunDocument[] {
  const sorted = files.toSorted((a, b) => utc(a).localeCompare(utc(b)))
  return [...Map.groupBy(sorted, (file) => utc(file).slice(0, 10))].map(([date, night]) => {
    const results = new Map(
      night.flatMap((file) => file.results).map((each) => [`${each.provider} ${modeOf(each)}`, each]),
    )
    const providers = [...Map.groupBy(results.values(), ({ provider }) => provider)]
    return {
      schemaVersion: SCHEMA_VERSION,
      runId: `computesdk-${date}`,
      status: 'complete',
      startedAt: utc(night[0] as ComputeSdkFile),
      origin: `ComputeSDK's sandbox benchmarks of ${date}`,
      selection: { providers: providers.map(([id]) => id) },
      providers: providers.map(([id, own]) => toProvider(id, own)),
    }
  })
}
