import { faultAt, type Reading, type Run, runOf, unfinishedAt } from '../summary.ts'
import { tally } from '../text.ts'
import { readPytestNames } from './pytest-names.ts'

const ITEM = String.raw`\d+ [a-z]+(?: [a-z]+)?`
const LIST = String.raw`(no tests (?:ran|collected)|(?:\d+/)?${ITEM}(?:, ${ITEM})*)(?: \(\d+ deselected\))?`
const TOTALS = String.raw`${LIST} in [\d.]+(?:s| seconds)(?: \([^)]*\))?`
const OUTCOMES =
  /no tests |\d (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|tests? collected)\b/

/** It may share its line with the last words of a run that died. */
export const SESSION = /= test session starts =+$|Test session starts \(platform: /
export const DECORATED_SUMMARY = new RegExp(`^=+ ${TOTALS} =+$`)
const QUIET_SUMMARY = new RegExp(`^${TOTALS}$`)
const SUGAR_SUMMARY = /^Results \([\d.]+s[^)]*\)+:$/
const QUIET_PROGRESS = /^([.sxXFERu,y-]+)(?: +(\[[ \d%/]+\]))?$/
const STOPPED =
  /^!+ (?:Interrupted|KeyboardInterrupt|_pytest\.outcomes\.Exit|stopping after|xdist\.|session-timeout)|^INTERNALERROR> /
const FAILURE = /^=+ (?:FAILURES|ERRORS) =+$|^(?:FAILED|ERROR) \S+\.py(?:::| - |$)/

/** What has been printed of a run that has no summary yet. */
interface Progress {
  start?: number
  /** Those lines of a `-q` run that end in a percentage. */
  marks: string
  complete: boolean
  failure?: number
  /** It has begun to show what its tests printed. */
  quoting?: boolean
}

function countsOf(list: string): Partial<Reading> {
  const count = tally(list)
  return {
    passed: count('passed'),
    failed: count('failed', 'subtests failed'),
    skipped: count('skipped', 'xfailed', 'xpassed'),
    loadErrors: count('error', 'errors'),
  }
}

/** pytest-sugar gives each count a line. */
function sugarList(lines: string[], heading: number): string {
  const items: string[] = []
  for (let index = heading + 1; /^ +(?:\d+ [a-z]|- )/.test(lines[index] ?? ''); index++)
    if (!lines[index]?.trimStart().startsWith('-')) items.push(lines[index] as string)
  return items.join(',') || 'no tests ran'
}

const isClosing = (line: string): boolean =>
  (DECORATED_SUMMARY.test(line) && OUTCOMES.test(line)) || SUGAR_SUMMARY.test(line)

/** A session has one summary, so of those before the next session only the last is pytest's own. */
function sessionEnds(lines: string[]): { ends: Set<number>; unfinished: number[] } {
  const ends = new Set<number>()
  const open: number[] = []
  let candidates: number[] = []
  const close = (): void => {
    while (open.length > 0 && candidates.length > 0) {
      open.pop()
      ends.add(candidates.pop() as number)
    }
    candidates = []
  }
  for (const [index, line] of lines.entries()) {
    if (SESSION.test(line)) {
      close()
      open.push(index)
    } else if (isClosing(line)) candidates.push(index)
  }
  close()
  return { ends, unfinished: open }
}

const occurrences = (text: string, marks: RegExp): number => text.length - text.replace(marks, '').length

export function readPytest(lines: string[]): Run[] {
  const { ends, unfinished } = sessionEnds(lines)
  const runs = unfinished.map((index): Run => ({ ...unfinishedAt(index, 'pytest'), bare: false }))
  let progress: Progress = { marks: '', complete: false }
  let inSession = false
  let previousEnd = -1

  const conclude = (end: number, counts: Partial<Reading>): void => {
    const { start, marks, failure } = progress
    const names = readPytestNames(lines.slice(start ?? previousEnd + 1, end))
    const run = runOf(
      'pytest',
      { start: start ?? end, end, bare: start === undefined && failure === undefined },
      { ...counts, ...names },
    )
    if (failure !== undefined && run.failed + run.loadErrors === 0) run.problems.push('pytest lists a failure')
    if (occurrences(marks, /\./g) > run.passed) run.problems.push(...unfinishedAt(end, 'pytest').problems)
    runs.push(run)
    progress = { marks: '', complete: false }
    inSession = false
    previousEnd = end
  }
  /** With `-qq` the marks are all there is. */
  const concludeSilent = (end: number): void => {
    const count = (marks: RegExp): number => occurrences(progress.marks, marks)
    const problems = progress.complete ? [] : unfinishedAt(end, 'pytest').problems
    conclude(end, {
      passed: count(/\./g),
      failed: count(/F/g),
      skipped: count(/[sxX]/g),
      loadErrors: count(/E/g),
      problems,
    })
  }

  let lastMarks = 0
  for (const [index, line] of lines.entries()) {
    const [, marks, share] = (!inSession && QUIET_PROGRESS.exec(line)) || []
    const opens = SESSION.test(line)
    if (progress.marks && (opens || (share && progress.complete))) concludeSilent(lastMarks)
    if (opens) {
      // The dots before the heading are all that is left of a `-q` run.
      if (!inSession && /^[.sxXFE]+=/.test(line)) runs.push({ ...unfinishedAt(index, 'pytest'), bare: false })
      if (!inSession) progress = { start: index, marks: '', complete: false }
      inSession = true
    } else if (marks && share) {
      progress.start = progress.marks ? progress.start : index
      progress.marks += marks
      progress.complete = /100%|\[(\d+)\/\1\]/.test(share)
      lastMarks = index
    } else if (marks && /^[.sxXFE]+$/.test(marks) && !progress.marks) {
      // Under `-q -s` the first test prints before the first mark.
      const printed = runs.at(-1)?.bare && runs.at(-1)?.end === index - 1
      if (QUIET_SUMMARY.test(lines[index + 1] ?? '')) progress.start = printed ? index - 1 : index
    } else if (STOPPED.test(line)) runs.push({ ...faultAt(index, 'pytest was interrupted', 'pytest'), bare: false })
    else if (FAILURE.test(line)) progress.failure = index
    else if (/^-+ Captured \w+ \w+ -+$/.test(line)) progress.quoting = true
    else {
      const closing = isClosing(line)
      const list = SUGAR_SUMMARY.test(line)
        ? sugarList(lines, index)
        : (closing ? DECORATED_SUMMARY : QUIET_SUMMARY).exec(line)?.[1]
      if (!list || !OUTCOMES.test(list)) continue
      if (ends.has(index)) progress.start ??= index
      const counts = countsOf(list)
      const quoted = progress.quoting && progress.marks && counts.passed !== occurrences(progress.marks, /\./g)
      if (ends.has(index) || !(inSession || quoted)) conclude(index, counts)
      else runs.push(runOf('pytest', { start: index, end: index, bare: true }, counts))
    }
  }
  if (progress.marks) concludeSilent(lastMarks)
  else if (progress.failure !== undefined) runs.push(faultAt(progress.failure, 'pytest lists a failure', 'pytest'))
  return runs
}
