import { z } from 'zod'
import { qualify } from '../names.ts'
import { type Run, runOf, unfinishedAt } from '../summary.ts'
import { indentOf, parseJson } from '../text.ts'

const PASSING = /^ {1,2}(\d+) passing \(\d+(?:ms|[smh])\)$/
/** Node, Jest and Playwright tick their tests too, but write durations or positions that Mocha does not. */
const TICK = /^[✔✓√] (?!.*\((?:\d+\.\d+ms|[\d.]+ m?s)\)(?: #|$)| )(.*?)(?: \(\d+ms\)|(: \d+ms))?$/
/** The end of another runner's output, after which no earlier tick can be Mocha's. */
const FOREIGN_END = /^(?:Tests: |ℹ duration_ms | +Duration {2})/

const Event = z.tuple([
  z.string(),
  z.object({ fullTitle: z.string().optional(), pending: z.number().optional(), failures: z.number().optional() }),
])

/** The `json-stream` reporter. */
function readEvents(lines: string[]): Run[] {
  const runs: Run[] = []
  let open: Run | undefined
  for (const [index, line] of lines.entries()) {
    const { data: event } = /^\["(?:start|pass|end)",\{/.test(line) ? Event.safeParse(parseJson(line)) : {}
    if (!event) continue
    const [kind, { fullTitle = '', pending = 0, failures = 0 }] = event
    if (kind === 'start') {
      open = { ...unfinishedAt(index, 'mocha'), bare: false }
      runs.push(open)
    } else if (open && kind === 'pass') open.passed = open.passedTests.push(fullTitle)
    else if (open)
      Object.assign(open, {
        end: index,
        failed: failures,
        skipped: pending,
        problems: [],
        joinedNames: open.passedTests,
      })
  }
  return runs
}

interface Listing {
  start?: number
  passedTests: string[]
  joinedNames: string[]
  /** Ticks that only Mocha's `spec` reporter writes so. */
  certain: number
  /** How many ticks came before each top-level suite. */
  boundaries: number[]
}

export function readMocha(lines: string[]): Run[] {
  const runs: Run[] = []
  const empty = (): Listing => ({ passedTests: [], joinedNames: [], certain: 0, boundaries: [] })
  let listing = empty()
  let parents: { name: string; index: number }[] = []
  let inPrintedObject = false
  for (const [index, line] of lines.entries()) {
    const passing = PASSING.exec(line)
    if (passing) {
      const following = lines.slice(index + 1, index + 3)
      const count = (pattern: RegExp): number =>
        Number(following.map((next) => pattern.exec(next)?.[1]).find(Boolean) ?? 0)
      const [passed, failed] = [Number(passing[1]), count(/^ {1,2}(\d+) failing$/)]
      const counts = { passed, failed, skipped: count(/^ {1,2}(\d+) pending$/) }
      const { start, passedTests, joinedNames, certain, boundaries } = listing
      // A listing that goes on after the summary shows that a test printed it.
      const goesOn = lines.slice(index + 1, index + 4).find((next) => !/^ {1,2}\d+ (?:failing|pending)$/.test(next))
      if (parents.length > 0 && goesOn?.startsWith('    ✔ ') && passedTests.length !== passed) {
        runs.push(runOf('mocha', { start: index, end: index, bare: true }, counts))
        continue
      }
      const listsFailures = failed > 0 && lines.slice(index + 2, index + 4).some((next) => next.startsWith('  1) '))
      const bare = start === undefined && !listsFailures && !/^ {2}[.․,!]+$/.test(lines[index - 1] ?? '')
      // Whole suites that the summary leaves out belong to an earlier run.
      const problems =
        certain > passed && boundaries.includes(passedTests.length - passed)
          ? unfinishedAt(index, 'mocha').problems
          : []
      runs.push(
        runOf('mocha', { start: start ?? index, end: index, bare }, { ...counts, problems, passedTests, joinedNames }),
      )
      listing = empty()
      parents = []
      continue
    }
    if (FOREIGN_END.test(line)) listing = empty()
    const indent = indentOf(line)
    if (indent === 0) inPrintedObject = /[{[]$/.test(line)
    if (indent === 0 || indent % 2 === 1) continue
    const text = line.slice(indent)
    const depth = indent / 2 - 1
    const [, title, listed] = TICK.exec(text) ?? []
    if (title === undefined) {
      if (inPrintedObject || depth > parents.length || /^(?:- |\d+\) |at |\d+ (?:failing|pending)$)/.test(text))
        continue
      if (depth === 0) listing.boundaries.push(listing.passedTests.length)
      parents.splice(depth, parents.length, { name: qualify(parents[depth - 1]?.name, text), index })
      continue
    }
    inPrintedObject = false
    const parent = listed ? undefined : parents[depth - 1]
    listing.start ??= (parent && parents[0]?.index) ?? index
    listing.passedTests.push(qualify(parent?.name, title))
    if (listed) listing.joinedNames.push(title)
    if (parent && text.startsWith('✔')) listing.certain++
  }
  if (listing.certain > 0) runs.push(unfinishedAt(listing.start ?? 0, 'mocha'))
  return [...runs, ...readEvents(lines)]
}
