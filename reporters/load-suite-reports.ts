import type { RunDocument } from '../analysis/run-document.ts'
import { SUITES } from '../suites/all.ts'
import type { ReportContext, SuiteReport } from './suite-report.ts'

// Loaded with the reporters, since a report must also be written as the process exits, when nothing can be awaited.
const bySuite = new Map<string, SuiteReport>(
  await Promise.all(SUITES.map(async ({ name, report }) => [name, (await report?.())?.default ?? {}] as const)),
)

export const SUITE_REPORTS: SuiteReport[] = [...bySuite.values()]

export function contextOf(run: RunDocument, runs: readonly RunDocument[] = [run]): ReportContext {
  return { run, runs, scoresOf: (suite) => bySuite.get(suite)?.scores?.(runs) ?? [] }
}
