import { z } from 'zod'
import { faultAt, type Run, runOf, unfinishedAt } from '../summary.ts'
import { parseJson } from '../text.ts'
import { REPLAYED } from './replays.ts'

/** Both may follow what a test printed without a line break. */
const START = /=== RUN {3}(\S+)$/
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/
const PACKAGE = /^(ok|FAIL)[ \t]+(\S+)[ \t]+([\d.]+s\b|\(cached\)|\[(?:build|setup) failed\])/
const NO_TEST_FILES = /^\?[ \t]+\S+[ \t]+\[no test files\]$/
const NO_TESTS = /^testing: warning: no tests to run$|\[no tests to run\]$/

const Event = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  Test: z.string().optional(),
  Output: z.string().optional(),
})

interface Package {
  start: number
  /** `run` until a test has its result. */
  tests: Map<string, string>
  verbose: boolean
  empty: boolean
  cached: boolean
}

const packageAt = (start: number): Package => ({ start, tests: new Map(), verbose: false, empty: false, cached: false })

function record({ tests }: Package, name: string, outcome: string): void {
  // With `-count`, a later pass does not undo a failure.
  if (tests.get(name) !== 'fail') tests.set(name, outcome)
}

function parentsOf(names: string[]): Set<string> {
  const parents = new Set<string>()
  for (const name of names)
    for (let at = name.lastIndexOf('/'); at > 0 && !parents.has(name.slice(0, at)); at = name.lastIndexOf('/', at - 1))
      parents.add(name.slice(0, at))
  return parents
}

function conclude({ start, tests, verbose, empty, cached }: Package, path: string, ok: boolean, end: number): Run {
  const names = [...tests.keys()]
  const parents = parentsOf(names)
  const leaves = (outcome: string): string[] =>
    names.filter((name) => tests.get(name) === outcome && !parents.has(name))
  const passes = leaves('pass')
  // A parent is not counted, and it has passed only if one of its subtests has.
  const named = [...passes, ...[...parentsOf(passes)].filter((name) => tests.get(name) === 'pass')]
  const failed = leaves('fail').length || Number([...tests.values()].includes('fail'))
  const unfinished = leaves('run').filter((name) => !name.startsWith('Benchmark')).length
  return runOf(
    'go',
    { start, end },
    {
      // Without `-v`, Go says only that the package had a test and that none failed.
      passed: verbose ? passes.length : Number(ok && !empty),
      unnamedPackages: Number(!verbose && ok && !empty),
      failed,
      skipped: leaves('skip').length,
      loadErrors: Number(!ok && failed === 0),
      problems: [
        ...(cached ? [REPLAYED] : []),
        ...(unfinished > 0 ? [`${unfinished} of Go's tests did not finish`] : []),
      ],
      passedTests: named.map((name) => (path ? `${path} > ${name}` : name)),
    },
  )
}

/** From `-json`, where packages interleave. */
function readEvents(lines: string[]): Run[] {
  const runs: Run[] = []
  const open = new Map<string, Package>()
  for (const [index, line] of lines.entries()) {
    const { data: event } = /^\{"(?:Time|Action|ImportPath)":/.test(line) ? Event.safeParse(parseJson(line)) : {}
    if (event?.Action === 'build-fail') runs.push(runOf('go', { start: index, end: index }, { loadErrors: 1 }))
    if (!event || event.Action.startsWith('build-')) continue
    const { Action: action, Package: path, Test: test, Output: output } = event
    const current = open.get(path) ?? { ...packageAt(index), verbose: true }
    open.set(path, current)
    if (output && !test && PACKAGE.exec(output)?.[3] === '(cached)') current.cached = true
    if (!['run', 'pass', 'fail', 'skip'].includes(action)) continue
    if (test) record(current, test, action)
    else {
      runs.push(conclude(current, path, action !== 'fail', index))
      open.delete(path)
    }
  }
  return [...runs, ...[...open.values()].map(({ start }) => ({ ...unfinishedAt(start, 'go'), bare: false }))]
}

function readText(lines: string[]): Run[] {
  const runs: Run[] = []
  let current: Package | undefined
  let running = 0
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('{"')) continue
    const started = START.exec(line)?.[1]
    const [, outcome, name] = RESULT.exec(line) ?? []
    const [, verdict, path, detail] = PACKAGE.exec(line) ?? []
    if (started || (outcome === 'FAIL' && !current) || NO_TESTS.test(line)) current ??= packageAt(index)
    if (current && started) {
      current.verbose = true
      running += Number(current.tests.get(started) !== 'run')
      record(current, started, 'run')
    }
    // A result without a start is something that a test printed.
    if (current && outcome && name && (current.tests.has(name) || !current.verbose)) {
      running = Math.max(0, running - 1)
      record(current, name, outcome.toLowerCase())
    }
    if (current && NO_TESTS.test(line)) current.empty = true
    if (NO_TEST_FILES.test(line)) runs.push(runOf('go', { start: index, end: index, bare: true }))
    // A test binary that is run directly ends with the word alone.
    const ends =
      current?.verbose &&
      running === 0 &&
      line === 'PASS' &&
      !lines.slice(index + 1, index + 3).some((next) => PACKAGE.test(next))
    if (!path && !ends) continue
    const ok = verdict !== 'FAIL'
    if (running > 0 && RESULT.test(lines[index + 1] ?? '')) continue
    const run = conclude({ ...(current ?? packageAt(index)), cached: detail === '(cached)' }, path ?? '', ok, index)
    runs.push(run)
    current = undefined
    running = 0
  }
  if (current?.verbose) runs.push(unfinishedAt(current.start, 'go'))
  else if (current?.tests.size) runs.push(faultAt(current.start, 'a Go test failed', 'go'))
  return runs
}

export function readGo(lines: string[]): Run[] {
  return [...readText(lines), ...readEvents(lines)]
}
