import { z } from 'zod'
import { qualify } from '../names.ts'
import { type Reading, summaryOf } from '../summary.ts'

const Test = z.object({
  title: z.string(),
  status: z.string(),
  ancestorTitles: z.array(z.string()).default([]),
  /** Jest's mark for `test.failing`. */
  failing: z.boolean().optional(),
})

/** Jest's format, which Vitest follows. */
const Report = z.object({
  success: z.boolean(),
  numTotalTests: z.number(),
  numRuntimeErrorTestSuites: z.number().optional(),
  wasInterrupted: z.boolean().optional(),
  testResults: z.array(
    z.object({ name: z.string().optional(), status: z.string().optional(), assertionResults: z.array(Test) }),
  ),
})

const SKIPPED = new Set(['skipped', 'pending', 'todo', 'disabled', 'passed'])

export function readJestJson(json: unknown): Reading | undefined {
  const { data: report } = Report.safeParse(json)
  if (!report) return undefined
  const summary = summaryOf(report.numRuntimeErrorTestSuites === undefined ? 'vitest' : 'jest', 'report')
  for (const file of report.testResults) {
    const failedBefore = summary.failed
    for (const { title, status, ancestorTitles, failing } of file.assertionResults) {
      if (status === 'passed' && !failing) {
        summary.passed++
        summary.passedTests.push([...ancestorTitles, title].reduce<string>(qualify, file.name ?? ''))
      } else if (SKIPPED.has(status)) summary.skipped++
      else summary.failed++
    }
    if (file.status === 'failed' && summary.failed === failedBefore) summary.loadErrors++
  }
  const listed = summary.passed + summary.failed + summary.skipped
  if (listed !== report.numTotalTests)
    summary.problems.push(`the report counts ${report.numTotalTests} tests, but lists ${listed}`)
  if (report.wasInterrupted) summary.problems.push('the run was interrupted')
  if (!report.success && summary.failed + summary.loadErrors === 0)
    summary.problems.push('the report says that the run failed')
  return summary
}
