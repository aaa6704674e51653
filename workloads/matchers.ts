import { expect } from 'vitest'
import { tail } from '../support/text.ts'
import type { TestSummary } from './summaries/summary.ts'
import { plain } from './summaries/text.ts'
import { judge, type PassedTestsOptions, type TestResult } from './summaries/verdict.ts'

declare module 'vitest' {
  interface Matchers<R, T> {
    /** The command exited 0, and its test runner reports no failure and at least `atLeast` real passes. */
    toHavePassedTests(options?: PassedTestsOptions): R
  }
}

const TAIL_LINES = 20

function isTestResult(value: unknown): value is TestResult {
  const { exitCode, stdout, stderr } = (value ?? {}) as Partial<TestResult>
  return (exitCode === null || typeof exitCode === 'number') && typeof stdout === 'string' && typeof stderr === 'string'
}

function ending(name: string, text: string): string {
  const whole = plain(text).trimEnd()
  const end = tail(whole).split('\n').slice(-TAIL_LINES).join('\n')
  return end ? `${name}${end === whole ? '' : ' (end)'}:\n${end}` : `${name}: (empty)`
}

function counts({ runner, source, passed, failed, skipped }: TestSummary): string {
  return `${runner} ${source}: ${passed} passed, ${failed} failed, ${skipped} skipped`
}

expect.extend({
  toHavePassedTests(received: unknown, options?: PassedTestsOptions) {
    if (!isTestResult(received)) {
      throw new TypeError(
        'toHavePassedTests needs { exitCode, stdout, stderr }: the awaited result of runTests or exec.',
      )
    }
    const { summary, reasons } = judge(received, options)
    const pass = reasons.length === 0
    const headline = pass
      ? 'Expected the tests not to have passed.'
      : `Expected tests to have passed, but ${reasons.join('; ')}.`
    return {
      pass,
      message: () =>
        [headline, summary && counts(summary), ending('stderr', received.stderr), ending('stdout', received.stdout)]
          .filter(Boolean)
          .join('\n\n'),
    }
  },
})
