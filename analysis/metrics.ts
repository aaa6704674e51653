import { definitionOf } from './canonical.ts'
import type { FailedAttempt, Measurement, TestRecord } from './evidence.ts'
import type { Check, Metric, TestResult } from './run-document.ts'
import { pooled, summarize } from './statistics.ts'

const MOST_REASONS = 5

export function testId(test: Pick<TestResult, 'file' | 'name'>): string {
  return `${test.file} > ${test.name}`
}

/** A number exists only if its test passed, and only from the executions of the body that passed. */
export function measurementsOf(test: TestRecord): Measurement[] {
  if (test.outcome !== 'passed') return []
  return test.evidence.filter((evidence) => evidence.passed).flatMap((evidence) => evidence.measurements)
}

function failuresOf(test: TestRecord): FailedAttempt[] {
  return test.evidence.flatMap((evidence) =>
    evidence.passed || evidence.failedAttempts.length > 0
      ? evidence.failedAttempts
      : [{ reason: 'The test failed and was retried.', sandbox: evidence.sandbox }],
  )
}

function toMetric(parts: Measurement[], failures: FailedAttempt[]): Metric {
  const bySandbox = Map.groupBy(
    parts.flatMap((part) => part.sandboxes),
    (sandbox) => sandbox.id,
  )
  const sandboxes = [...bySandbox].map(([id, sandboxes]) => ({
    ...sandboxes.at(-1),
    id,
    samples: sandboxes.length === 1 ? (sandboxes[0]?.samples ?? []) : pooled({ sandboxes }),
  }))
  const errors = [...new Set(failures.map((failure) => failure.reason))].slice(0, MOST_REASONS)
  // Both counts are of sandboxes, however many samples or failures each had.
  const failed = new Set(failures.map((failure) => failure.sandbox ?? failure))
  return {
    ...(parts[0] as Measurement),
    attempts: failed.union(new Set(bySandbox.keys())).size,
    failures: failed.size,
    ...(errors.length > 0 && { errors }),
    sandboxes,
    stats: summarize(pooled({ sandboxes })),
  }
}

/** Why the samples under one id are not one figure, if they are not. */
export function whyNotOneFigure(id: string, tests: string[], parts: Measurement[]): string | undefined {
  if (tests.length > 1)
    return `${id} was recorded by ${tests.slice(0, MOST_REASONS).join(' and by ')}. Give each its own id.`
  if (new Set(parts.map(definitionOf)).size === 1) return undefined
  return `${id} was recorded with different units, directions or workloads. Give each its own id.`
}

/** One provider's metrics, and a failed check for each id that was used for more than one thing. Those get no figure. */
export function collectMetrics(provider: string, tests: TestRecord[]): { metrics: Metric[]; checks: Check[] } {
  const recorded = tests.flatMap((test) => measurementsOf(test).map((measurement) => ({ test, measurement })))
  const metrics: Metric[] = []
  const checks: Check[] = []
  for (const [id, group] of Map.groupBy(recorded, ({ measurement }) => measurement.id)) {
    const parts = group.map(({ measurement }) => measurement)
    const sources = [...new Set(group.map(({ test }) => test))]
    const reason = whyNotOneFigure(id, sources.map(testId), parts)
    const failures = sources
      .flatMap(failuresOf)
      .filter(({ metrics, ofQuota }) => !ofQuota && (metrics?.includes(id) ?? true))
    if (reason) checks.push({ name: `metric ${id}`, provider, outcome: 'failed', reason })
    else metrics.push(toMetric(parts, failures))
  }
  return { metrics, checks }
}
