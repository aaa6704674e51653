import type { TestContext } from 'vitest'
import { expectOfVitest } from './expectation.ts'

// What the fixtures need of a test while it runs. Unlike the rest of this folder, it is loaded in the workers.

type Task = TestContext['task']

/** Set for the workers that our own pool starts. */
export const QUEUED_VARIABLE = 'SANDBOX_BENCH_WORKER'

/** Set by the workers' set-up file. */
export const SET_UP = Symbol.for('vitest-sandbox-bench.set-up')

/** Otherwise a provider's files would run side by side, with nothing to redact their output. */
export function expectOwnWorker(): void {
  expectOfVitest(process.env[QUEUED_VARIABLE], "a project's `poolRunner` to start its workers")
  expectOfVitest(SET_UP in globalThis, "a project's `setupFiles` to be run")
}

/** How many results Vitest's `bench` has given this test so far. */
export function benchResultCount(task: Task): number {
  expectOfVitest(Array.isArray(task.benchmarks), 'a running test to list its `benchmarks`')
  return task.benchmarks.length
}

/** Whether the test has called `skip`, after which Vitest drops its errors. */
export function hasSkipped({ result }: Task): boolean {
  const pending = Boolean(result && 'pending' in result && result.pending)
  return pending || result?.state === 'skip'
}

/** Whether this is what `skip` throws. If that changes, a skip within an attempt counts as its failure. */
export function isSkipSignal(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === 'VITEST_PENDING'
}

/** Whether the caller is being timed by Vitest's `bench`. */
export function isInBench(): boolean {
  return /node_modules[\\/]tinybench[\\/]/.test(new Error().stack ?? '')
}
