import { readConsole } from './console/index.ts'
import { excuseMarked, type MarkedTest } from './expected-failures.ts'
import { reconcile } from './reconcile.ts'
import { readReport } from './reports/index.ts'
import { addUp, type Reading, type TestSummary, UNFINISHED } from './summary.ts'

export interface TestOutput {
  stdout: string
  stderr: string
  /** The text of a JUnit XML, JSON or TAP report. */
  report?: string
  truncated?: boolean
  /** From `runTests`: Go was asked to name each test. */
  goIsVerbose?: boolean
  /** From `runTests`: the tests that the source marks as expected to fail. */
  expectedFailures?: MarkedTest[]
}

export function readOutput(output: TestOutput): Reading | undefined {
  const { stdout, stderr, report, truncated, goIsVerbose, expectedFailures } = output
  let runs = readConsole(stdout, stderr)
  if (goIsVerbose) runs = runs.map((run) => ({ ...run, passed: run.passed - run.unnamedPackages, unnamedPackages: 0 }))
  if (report !== undefined) {
    // The summary of a run may be in the part that was cut off.
    if (truncated)
      runs = runs.map((run) => ({ ...run, problems: run.problems.filter((text) => !text.endsWith(UNFINISHED)) }))
    runs = reconcile([readReport(report)], runs)
  }
  const reading = addUp(runs)
  return reading && expectedFailures ? excuseMarked(reading, expectedFailures, stdout + stderr) : reading
}

/** `undefined` when there is no report and the output shows no trace of a test runner. */
export function readTestSummary(output: TestOutput): TestSummary | undefined {
  const reading = readOutput(output)
  if (!reading) return undefined
  const { runner, source, passed, failed, skipped, loadErrors, problems, passedTests } = reading
  return { runner, source, passed, failed, skipped, loadErrors, problems, passedTests }
}
