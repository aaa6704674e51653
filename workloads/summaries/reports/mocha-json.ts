import { z } from 'zod'
import { qualify } from '../names.ts'
import { type Reading, summaryOf } from '../summary.ts'

const Report = z.object({
  stats: z.object({ passes: z.number(), pending: z.number(), failures: z.number() }),
  passes: z.array(z.object({ title: z.string(), fullTitle: z.string() })),
})

export function readMochaJson(json: unknown): Reading | undefined {
  const { data: report } = Report.safeParse(json)
  if (!report) return undefined
  const names = report.passes.map(({ title, fullTitle }) =>
    qualify(fullTitle.slice(0, fullTitle.length - title.length).trim(), title),
  )
  return summaryOf('mocha', 'report', {
    passed: names.length,
    failed: report.stats.failures,
    skipped: report.stats.pending,
    passedTests: names,
    joinedNames: names,
  })
}
