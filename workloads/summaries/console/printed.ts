import { isClean, type Run } from '../summary.ts'
import { DECORATED_SUMMARY, SESSION } from './pytest.ts'

const VITEST_LOG = /^[·x*-]*std(?:out|err) \| \S/
const AFTER_VITEST_LOG = /^(?: [✓❯×↓] | Test Files {2}|⎯)/
const CARGO_LOG = /^---- \S.* stdout ----$/
const JEST_LOG = /^ {2,4}console\.[a-z]+$/

/** Under `-rA`, pytest shows what passed tests printed, which may be whole sessions of their own. */
function blankPytestPasses(lines: string[]): void {
  let start: number | undefined
  let depth = 0
  for (const [index, line] of lines.entries()) {
    if (!line.startsWith('=')) continue
    if (start !== undefined && SESSION.test(line)) depth++
    else if (depth > 0) depth -= Number(DECORATED_SUMMARY.test(line))
    else if (/^=+ (?:PASSES|FAILURES|ERRORS) =+$/.test(line)) start = line.includes('PASSES') ? index : undefined
    else if (start !== undefined && line.includes(' short test summary info ')) {
      if (lines[index + 1]?.startsWith('PASSED ')) lines.fill('', start, index)
      start = undefined
    }
  }
}

/** Drops blank lines, and those that a runner marks as the output of a test. */
export function withoutCapturedOutput(untrimmed: string[]): string[] {
  const lines = untrimmed.map((line) => line.trimEnd())
  blankPytestPasses(lines)
  let log: 'vitest' | 'jest' | 'cargo' | undefined
  return lines.filter((line) => {
    if (log === 'vitest' && (!line || AFTER_VITEST_LOG.test(line))) log = undefined
    if (log === 'jest' && line && !line.startsWith('    ')) log = undefined
    if (log === 'cargo' && /^(?:successes:$|failures:$|test result: )/.test(line)) log = undefined
    if (CARGO_LOG.test(line)) log = 'cargo'
    else if (VITEST_LOG.test(line)) log = 'vitest'
    else if (JEST_LOG.test(line)) log ??= 'jest'
    const kept = line !== '' && !log
    if (log === 'jest' && /^ {6,8}at /.test(line)) log = undefined
    return kept
  })
}

/** Runners that report on stderr and leave stdout to their tests. */
const ON_STDERR = new Set<Run['runner']>(['unittest', 'jest', 'bun'])

/** Drops each bare summary that stands inside a complete run of `outer`, since a test printed it. */
export function withoutPrintedSummaries(runs: Run[], outer: Run[], stderrFrom: number): Run[] {
  const hosts = outer.filter(({ bare }) => !bare).sort((a, b) => a.start - b.start)
  const stdoutIsFree = hosts.some(({ runner, start }) => start >= stderrFrom && ON_STDERR.has(runner))
  // Node shows what a file's tests print before it lists them.
  const nodeEnd = hosts.findLast(({ runner }) => runner === 'node')?.end ?? -1
  let next = 0
  let reach = -1
  return runs
    .toSorted((a, b) => a.start - b.start)
    .filter((run) => {
      for (let host = hosts[next]; host && host.start <= run.start; host = hosts[++next])
        reach = Math.max(reach, host.end)
      if (!run.bare) return true
      // Where it may as well be the end of another run, its failures stand and its passes do not.
      const doubtful = (stdoutIsFree && run.end < stderrFrom) || run.end < nodeEnd
      return run.end >= reach && !(doubtful && isClean(run))
    })
}
