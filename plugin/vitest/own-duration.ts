import type { RunnerTask } from 'vitest'
import type { TestCase } from 'vitest/node'
import { expectOfVitest } from './expectation.ts'

/** Gives a test the time of its own work where Vitest keeps it, so that its reporters and ours show that. */
export function showOwnDuration(test: TestCase): void {
  const duration = test.meta().sandboxBenchDurationMs
  if (duration === undefined) return
  const { task } = test as unknown as { task: RunnerTask }
  Object.assign(task?.result ?? {}, { duration })
  expectOfVitest(test.diagnostic()?.duration === duration, "a reported test's duration to be its `task`'s")
}
