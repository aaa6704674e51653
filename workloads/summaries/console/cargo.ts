import { qualify } from '../names.ts'
import { type Run, runOf, testCount, unfinishedAt } from '../summary.ts'
import { tally } from '../text.ts'

const RUNNING = /^running (\d+) tests?$/
const TEST = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\.(?: |$)/
const RESULT = /^test result: (ok|FAILED)\. (\d+ passed; \d+ failed; .*)$/

const NEXTEST_START = /^ +Starting \d+ tests? across \d+ binar/
const NEXTEST_PASS = /^ +(?:TRY \d+ )?(?:PASS|LEAK) \[[ \d.]+s\] (?:\([ \d/─]+\) )?(\S+) +(.+)$/
const NEXTEST_SUMMARY = /^ +Summary \[[ \d.]+s\] (\d+)(?:\/(\d+))? tests? run: (.*)$/

/** Rust's own harness, which prints a run for each binary and one for the doc-tests. */
function readLibtest(lines: string[]): Run[] {
  const runs: Run[] = []
  const open: { start: number; planned: number }[] = []
  let passedTests: string[] = []
  let current: string | undefined
  for (const [index, line] of lines.entries()) {
    const running = RUNNING.exec(line)
    if (running) open.push({ start: index, planned: Number(running[1]) })
    // With `--nocapture`, what a test prints comes between its name and its status.
    current = TEST.exec(line)?.[1] ?? current
    if (current && /(?:^| \.\.\. )(?:ok|FAILED|ignored)(?:$|, | <)/.test(line)) {
      if (/(?:^| )ok(?: <[\d.]+s>)?$/.test(line)) passedTests.push(current)
      current = undefined
    }
    const [, verdict, list] = RESULT.exec(line) ?? []
    if (!list) continue
    const count = tally(list)
    const counts = {
      passed: count('passed'),
      failed: count('failed') || Number(verdict !== 'ok'),
      skipped: count('ignored', 'measured'),
    }
    const run = runOf('cargo', { start: index, end: index, bare: true }, counts)
    const isOwn = open.at(-1)?.planned === testCount(run) && !current && !TEST.test(lines[index + 1] ?? '')
    if (isOwn) {
      Object.assign(run, { start: open.pop()?.start, bare: false, passedTests })
      passedTests = []
    }
    runs.push(run)
  }
  return [...runs, ...open.map(({ start }) => unfinishedAt(start, 'cargo'))]
}

function readNextest(lines: string[]): Run[] {
  const runs: Run[] = []
  const starts: number[] = []
  let names = new Set<string>()
  for (const [index, line] of lines.entries()) {
    if (NEXTEST_START.test(line)) starts.push(index)
    const [, binary, name] = NEXTEST_PASS.exec(line) ?? []
    if (name && starts.length > 0) names.add(qualify(binary, name))
    const [, ran, planned, list] = NEXTEST_SUMMARY.exec(line) ?? []
    if (!list) continue
    const [count, start] = [tally(list), starts.pop()]
    runs.push(
      runOf(
        'cargo',
        { start: start ?? index, end: index, bare: start === undefined },
        {
          passed: count('passed'),
          failed: Number(ran) - count('passed'),
          skipped: count('skipped'),
          problems: planned ? [`${Number(planned) - Number(ran)} of nextest's tests did not run`] : [],
          passedTests: [...names],
        },
      ),
    )
    names = new Set()
  }
  return [...runs, ...starts.map((start) => unfinishedAt(start, 'cargo'))]
}

export function readCargo(lines: string[]): Run[] {
  const nextest = readNextest(lines)
  const names = new Set(nextest.flatMap(({ passedTests }) => passedTests.map((name) => name.split(' > ').at(-1))))
  // nextest starts the harness once for each test, and `--no-capture` lets its summaries through.
  const repeats = (run: Run): boolean => testCount(run) === 1 && names.has(run.passedTests[0])
  return [...readLibtest(lines).filter((run) => !repeats(run)), ...nextest]
}
