import { namesMissingFrom } from './names.ts'
import { readOutput } from './read.ts'
import type { TestRun } from './run.ts'
import { isClean, type Reading, type TestSummary } from './summary.ts'

export interface PassedTestsOptions {
  /** The fewest passes to accept. Default: 1. */
  atLeast?: number
  /** Tests that must have passed, each by its full name or the last parts of it. */
  including?: readonly string[]
}

export type TestResult = Omit<TestRun, 'durationMs'>

export interface Verdict {
  summary: TestSummary | undefined
  /** Empty when the run passed. */
  reasons: string[]
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

function commandFaults({ exitCode, timedOut, truncated, report, reportError }: TestResult): string[] {
  const reasons: string[] = []
  if (timedOut) reasons.push('the command timed out')
  else if (exitCode === null) reasons.push('the exit code is unknown')
  else if (exitCode !== 0) reasons.push(`the command exited with code ${exitCode}`)
  if (reportError) reasons.push(reportError)
  else if (truncated && report === undefined)
    reasons.push('the output was truncated and may hide a failure; have the runner write a report')
  return reasons
}

function summaryFaults(summary: Reading, atLeast: number, including: readonly string[]): string[] {
  const { passed, failed, skipped, loadErrors, problems, passedTests } = summary
  const reasons = problems.slice(0, 10)
  if (failed > 0) reasons.push(`${counted(failed, 'test')} failed`)
  if (loadErrors > 0) reasons.push(`${counted(loadErrors, 'error')} in loading or setting up tests`)
  if (passed + failed === 0) {
    if (problems.length === 0 || loadErrors > 0 || summary.source === 'output')
      reasons.push(skipped > 0 ? `no test ran (${skipped} skipped)` : 'no test ran')
    return reasons
  }
  if (passed < atLeast && isClean(summary)) {
    const hint = summary.unnamedPackages > 0 ? ' (without -v, a Go package counts as one)' : ''
    reasons.push(`only ${counted(passed, 'test')} passed, and at least ${atLeast} must${hint}`)
  }
  const missing = namesMissingFrom(summary, including).map((name) => JSON.stringify(name))
  if (missing.length > 0) {
    const hint = passedTests.length < passed ? ' (not every pass is named; use verbose output or a report)' : ''
    reasons.push(`not among the passed tests: ${missing.join(', ')}${hint}`)
  }
  return reasons
}

export function judge(result: TestResult, { atLeast = 1, including = [] }: PassedTestsOptions = {}): Verdict {
  if (!Number.isInteger(atLeast) || atLeast < 1)
    throw new RangeError(`toHavePassedTests: atLeast must be a whole number of 1 or more, not ${atLeast}.`)
  if (!Array.isArray(including) || including.some((name) => typeof name !== 'string' || !name)) {
    throw new TypeError('toHavePassedTests: including must be a list of test names.')
  }
  const reasons = commandFaults(result)
  if (result.reportError) return { summary: undefined, reasons }
  const summary = readOutput(result)
  if (!summary) return { summary, reasons: [...reasons, "no test ran: the output holds no test runner's summary"] }
  return { summary, reasons: [...reasons, ...summaryFaults(summary, atLeast, including)] }
}
