import { hasOnlyFindings } from '../analysis/findings.ts'
import type { RunDocument } from '../analysis/run-document.ts'

/**
 * The runs that a report is about, ending with the one that it shows. A run of only a suite's findings lends them to
 * the report and takes no place in the history, where all its metrics would be missing. If it is last and failed, it leads.
 */
export function historyOf(runs: readonly RunDocument[]): RunDocument[] {
  const last = runs.at(-1)
  if (!last) throw new Error('A report needs at least one run.')
  const measured = runs.filter((run) => !hasOnlyFindings(run))
  return measured.length === 0 || (hasOnlyFindings(last) && last.passed === false) ? [last] : measured
}
