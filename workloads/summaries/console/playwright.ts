import { qualify } from '../names.ts'
import { type Run, runOf, unfinishedAt } from '../summary.ts'
import { tally } from '../text.ts'

const BANNER = /^Running (\d+) tests? using \d+ workers?/
const RESULT = /^ {2}(✓|✘|-|ok|x) +\d+ (?:\[([^\]]+)\] › )?(.+?):(\d+:\d+) › (.*)$/
const DETAILS = /(?: \(retry #\d+\))?(?: \([\d.]+(?:ms|[smh])\))?$/
const COUNT =
  /^ {2}\d+ (?:(?:failed|interrupted|flaky|skipped|did not run)$|passed \([\d.]+(?:ms|[smh])\)$|errors? w(?:as|ere) not a part of any test)/

interface Attempt {
  name: string
  mark: string
}

interface Session {
  start: number
  end?: number
  /** Absent when the banner was cut off. */
  planned?: number
  /** The last line of each kind, since a test may print one before Playwright does. */
  counts: Map<string, string>
  attempts: Map<string, Attempt>
}

function conclude({ start, end, planned, counts, attempts }: Session): Run {
  if (end === undefined) return unfinishedAt(start, 'playwright')
  const count = tally([...counts.values()].join(','))
  const marked = (...marks: string[]): string[] =>
    [...attempts.values()].filter(({ mark }) => marks.includes(mark)).map(({ name }) => name)
  const failed = count('failed', 'interrupted')
  // A test that ends on a cross and is not counted as failed is a `test.fail`, which Playwright counts as passed.
  const excusedTests = failed === 0 ? marked('✘', 'x') : []
  const passed = Math.max(0, count('passed', 'flaky') - excusedTests.length)
  const skipped = count('skipped') + excusedTests.length
  const unfinished = Math.max(count('did not'), (planned ?? 0) - passed - failed - skipped)
  return runOf(
    'playwright',
    { start, end, bare: planned === undefined },
    {
      passed,
      failed,
      skipped,
      loadErrors: count('error was', 'errors were'),
      problems: unfinished > 0 ? [`${unfinished} of Playwright's tests did not finish`] : [],
      passedTests: marked('✓', 'ok'),
      excusedTests,
    },
  )
}

export function readPlaywright(lines: string[]): Run[] {
  const sessions: Session[] = []
  const open = (start: number, planned?: number): Session => {
    const session = { start, planned, counts: new Map(), attempts: new Map() }
    sessions.push(session)
    return session
  }
  let session: Session | undefined
  for (const [index, line] of lines.entries()) {
    const banner = BANNER.exec(line)
    if (banner) session = open(index, Number(banner[1]))
    const [, mark, project, file, position, text] = (session && RESULT.exec(line)) || []
    if (session && mark && file && text) {
      const name = qualify(project, qualify(file, text.replace(DETAILS, '').replaceAll(' › ', ' > ')))
      session.attempts.set(`${position} ${name}`, { name: name.replace(/(?: @[\w-]+)+$/, ''), mark })
      session.counts.clear()
      session.end = undefined
    }
    if (!COUNT.test(line)) continue
    // Without a banner, only a duration or a list of tests tells Playwright's counts from other text.
    if (!session && !line.includes('(') && !/:\d+:\d+ › /.test(lines[index + 1] ?? '')) continue
    session ??= open(index)
    const kind = line.split(' ')[3] as string
    if (session.planned === undefined && session.counts.has(kind)) session = open(index)
    session.counts.set(kind, line)
    session.end = index
  }
  return sessions.map(conclude)
}
