import type { Reading, TestSummary } from './summary.ts'

/** The totals that end every `node --test` reporter's output, without the reporter's own mark. */
export const NODE_TOTAL = /^(tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/

export type Counts = Pick<TestSummary, 'passed' | 'failed' | 'skipped' | 'loadErrors'>

/** Node reports a file that has no tests, or fails to load, as a top-level test named after the file. */
export function isScriptPath(name: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(name) && (!name.includes(' ') || /^\/|[._-](?:test|spec)\.\w+$/.test(name))
}

/** Takes files back out of the totals: an empty one is no pass, and a broken one is a load error. */
export function nodeCounts(totals: Map<string, number>, files: { empty: number; broken: number }): Counts {
  const count = (label: string): number => totals.get(label) ?? 0
  return {
    passed: Math.max(0, count('pass') - files.empty),
    failed: Math.max(0, count('fail') + count('cancelled') - files.broken),
    skipped: count('skipped') + count('todo'),
    loadErrors: files.broken,
  }
}

/** Node counts a test with `expectFailure` as a pass. */
export function excuse(counts: Counts, excusedTests: string[]): Counts & Pick<Reading, 'excusedTests'> {
  const excused = Math.min(counts.passed, excusedTests.length)
  return { ...counts, passed: counts.passed - excused, skipped: counts.skipped + excused, excusedTests }
}
