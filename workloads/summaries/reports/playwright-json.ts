import { z } from 'zod'
import { qualify } from '../names.ts'
import { type Reading, summaryOf } from '../summary.ts'

const Test = z.object({
  status: z.enum(['expected', 'unexpected', 'flaky', 'skipped']),
  expectedStatus: z.string(),
  projectName: z.string().optional(),
})

const Suite = z.object({
  title: z.string(),
  specs: z.array(z.object({ title: z.string(), tests: z.array(Test) })),
  suites: z.array(z.unknown()).default([]),
})

const Report = z.object({ config: z.object({}), suites: z.array(z.unknown()), errors: z.array(z.unknown()) })

export function readPlaywrightJson(json: unknown): Reading | undefined {
  const { data: report } = Report.safeParse(json)
  if (!report) return undefined
  const summary = summaryOf('playwright', 'report', { loadErrors: report.errors.length })
  let unfinished = 0
  const queue = report.suites.map((child) => ({ child, parent: '' }))
  for (const { child, parent } of queue) {
    const { data: suite } = Suite.safeParse(child)
    if (!suite) return undefined
    const path = qualify(parent, suite.title)
    for (const child of suite.suites) queue.push({ child, parent: path })
    for (const { title, tests } of suite.specs) {
      for (const { status, expectedStatus, projectName } of tests) {
        if (status === 'unexpected') summary.failed++
        else if (status === 'skipped' && expectedStatus !== 'skipped') unfinished++
        else if (expectedStatus !== 'passed') summary.skipped++
        else summary.passed = summary.passedTests.push(qualify(projectName, qualify(path, title)))
      }
    }
  }
  if (unfinished > 0) summary.problems.push(`${unfinished} of Playwright's tests did not finish`)
  return summary
}
