import { readConsole } from './console/index.ts'
import { reconcile } from './reconcile.ts'
import { readReport } from './reports/index.ts'
import { addUp, type Reading, type TestSummary } from './summary.ts'

export interface TestOutput {
  stdout: string
  stderr: string
  /** The text of a JUnit XML, JSON or TAP report. */
  report?: string
}

export function readOutput({ stdout, stderr, report }: TestOutput): Reading | undefined {
  const printed = readConsole(stdout, stderr)
  return addUp(report === undefined ? printed : reconcile([readReport(report)], printed))
}

/** `undefined` when there is no report and the output shows no trace of a test runner. */
export function readTestSummary(output: TestOutput): TestSummary | undefined {
  const reading = readOutput(output)
  if (!reading) return undefined
  const { runner, source, passed, failed, skipped, loadErrors, problems, passedTests } = reading
  return { runner, source, passed, failed, skipped, loadErrors, problems, passedTests }
}
