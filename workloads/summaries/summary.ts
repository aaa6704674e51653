type Runner =
  'unittest' | 'pytest' | 'vitest' | 'jest' | 'node' | 'mocha' | 'bun' | 'playwright' | 'go' | 'cargo' | 'tap' | 'junit'

export interface TestSummary {
  /** `mixed` adds up different runners; `unknown` is a report in no recognisable format, or a fault with no runner. */
  runner: Runner | 'mixed' | 'unknown'
  /** `report` when a machine-readable report covers every run. */
  source: 'report' | 'output'
  passed: number
  /** Includes cancelled tests. */
  failed: number
  /** Includes todo tests and expected failures. */
  skipped: number
  /** Files or suites that could not be imported or set up. */
  loadErrors: number
  /** What else spoils the run, such as a bail-out or a malformed report. */
  problems: string[]
  /** Full names, where the runner gives them, so this may be shorter than `passed`. */
  passedTests: string[]
}

/** A summary, with what it takes to match names and to compare it with another account of the same run. */
export interface Reading extends TestSummary {
  /** Those of `passedTests` whose parts the runner joined with spaces. */
  joinedNames: string[]
  /** Expected failures and todos, which another account may show as passes. */
  excusedTests: string[]
  /** Go packages that printed only `ok`, each of which is one of `passed`. */
  unnamedPackages: number
  /** The runner behind a format that many write, where the text gives it away. */
  producer?: TestSummary['runner']
}

/** The first and last line of something on the console. */
export interface Span {
  start: number
  end: number
  /** It lacks what its runner prints around it, so a test may have printed it. */
  bare?: boolean
}

export interface Run extends Reading, Span {
  /** Node's own figure, which is exact enough to identify a run. */
  duration?: number
}

export function summaryOf(
  runner: TestSummary['runner'],
  source: TestSummary['source'],
  fields: Partial<Reading> = {},
): Reading {
  const names = { passedTests: [], joinedNames: [], excusedTests: [], unnamedPackages: 0 }
  return { runner, source, passed: 0, failed: 0, skipped: 0, loadErrors: 0, problems: [], ...names, ...fields }
}

export function runOf(runner: TestSummary['runner'], span: Span, fields: Partial<Run> = {}): Run {
  return Object.assign(summaryOf(runner, 'output', fields), span)
}

/** One line that spoils the command, unless a test printed it. */
export function faultAt(line: number, problem: string, runner: TestSummary['runner'] = 'unknown'): Run {
  return runOf(runner, { start: line, end: line, bare: true }, { problems: [problem] })
}

export const UNFINISHED = 'run started and never printed its summary'

export function unfinishedAt(line: number, runner: Runner): Run {
  return faultAt(line, `one ${runner} ${UNFINISHED}`, runner)
}

export function unreadableReport(runner: TestSummary['runner'], reason: string): Reading {
  return summaryOf(runner, 'report', { problems: [`the report ${reason}`] })
}

export function isClean(summary: TestSummary): boolean {
  return summary.failed === 0 && summary.loadErrors === 0 && summary.problems.length === 0
}

export function testCount({ passed, failed, skipped }: TestSummary): number {
  return passed + failed + skipped
}

export function addUp(readings: Reading[]): Reading | undefined {
  const known = readings.filter(({ runner }) => runner !== 'unknown')
  const first = known[0] ?? readings[0]
  if (!first) return undefined
  const total = (field: 'passed' | 'failed' | 'skipped' | 'loadErrors' | 'unnamedPackages'): number =>
    readings.reduce((sum, reading) => sum + reading[field], 0)
  return {
    runner: known.every(({ runner }) => runner === first.runner) ? first.runner : 'mixed',
    source: [first, ...known].every(({ source }) => source === 'report') ? 'report' : 'output',
    passed: total('passed'),
    failed: total('failed'),
    skipped: total('skipped'),
    loadErrors: total('loadErrors'),
    unnamedPackages: total('unnamedPackages'),
    producer: known.every(({ producer }) => producer === first.producer) ? first.producer : undefined,
    problems: [...new Set(readings.flatMap(({ problems }) => problems))],
    passedTests: readings.flatMap(({ passedTests }) => passedTests),
    joinedNames: readings.flatMap(({ joinedNames }) => joinedNames),
    excusedTests: readings.flatMap(({ excusedTests }) => excusedTests),
  }
}
