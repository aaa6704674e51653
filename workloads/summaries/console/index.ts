import { reconcile } from '../reconcile.ts'
import { extractReports } from '../reports/find.ts'
import { readReport } from '../reports/index.ts'
import type { Reading, Run } from '../summary.ts'
import { clip, plain } from '../text.ts'
import { readBun } from './bun.ts'
import { readCargo } from './cargo.ts'
import { withoutEchoes } from './echoes.ts'
import { readExitCodes, readFaults, readLastLine } from './faults.ts'
import { readGo } from './go.ts'
import { readJest } from './jest.ts'
import { readMocha } from './mocha.ts'
import { readNodeSpec } from './node-spec.ts'
import { readPlaywright } from './playwright.ts'
import { splitByPrefix, type Task } from './prefixes.ts'
import { withoutCapturedOutput, withoutPrintedSummaries } from './printed.ts'
import { readPytest } from './pytest.ts'
import { readReplays } from './replays.ts'
import { readTap } from './tap.ts'
import { readUnittest } from './unittest.ts'
import { readVitest } from './vitest.ts'

const STREAM_READERS = [readUnittest, readPytest, readVitest, readJest, readNodeSpec, readMocha, readPlaywright, readGo]

/** These runners spread one run over stdout and stderr. */
const TASK_READERS = [readBun, readCargo, readFaults]

/** Enough for a timestamp, a container, a task runner and a script that starts several commands. */
const MOST_PREFIXES = 4

/** A report on stdout has no lines left to point at. */
const NOWHERE = { start: -1, end: -1 }

function readRuns(lines: string[], stderrFrom: number): Run[] {
  const [stdout, stderr] = [lines.slice(0, stderrFrom), lines.slice(stderrFrom)]
  const shift = (run: Run): Run => ({ ...run, start: run.start + stderrFrom, end: run.end + stderrFrom })
  const readStreams = (read: (lines: string[]) => Run[]): Run[] => [...read(stdout), ...read(stderr).map(shift)]
  const runs = [...STREAM_READERS.flatMap(readStreams), ...TASK_READERS.flatMap((read) => read(lines))]
  return [...runs, ...withoutEchoes(readStreams(readTap), runs)]
}

function readTask(task: Task, depth: number): Run[] {
  const reports = extractReports(task.stdout).map(readReport)
  const [stdout, stderr] = [withoutCapturedOutput(task.stdout), withoutCapturedOutput(task.stderr)]
  const lines = stdout.concat(stderr).map(clip)
  const exitCodes = readExitCodes(lines)
  const inner: Run[] = []
  for (const child of depth < MOST_PREFIXES ? splitByPrefix(stdout, stderr) : []) {
    const runs = readTask(child, depth + 1)
    // Ordinary text can look like a prefix, so one counts only if its lines tell of a run.
    if (runs.length === 0) continue
    const [first = 0] = child.positions
    for (const run of runs) inner.push({ ...run, start: first, end: first })
    for (const position of child.positions) lines[position] = ''
  }
  const read = readRuns(lines, stdout.length)
  // A line break shows that the marks are complete. A prefix adds one to every line, and may be mere text as well.
  const isTask = depth > 0 && read.length > 0
  const mayBeCut = (stream: string[]): boolean => isTask || (depth === 0 && stream.at(-1) !== '')
  const cutOff = [
    ...(mayBeCut(task.stdout) ? readLastLine(stdout.at(-1), stdout.length - 1) : []),
    ...(mayBeCut(task.stderr) ? readLastLine(stderr.at(-1), lines.length - 1) : []),
  ]
  const found = [...read, ...exitCodes, ...cutOff]
  const own = withoutPrintedSummaries(found, found, stdout.length)
  const children = withoutPrintedSummaries(inner, own, stdout.length)
  const runs = reconcile(reports, own).map((run) => ({ ...NOWHERE, ...run }))
  return [...runs, ...children, ...readReplays(lines, task.name, [...runs, ...children])]
}

/** Every run that the console tells of, and every fault that belongs to none. */
export function readConsole(stdout: string, stderr: string): (Reading & Pick<Run, 'bare'>)[] {
  const linesOf = (text: string): string[] =>
    plain(text)
      .replace(/\n{3,}/g, '\n\n')
      .split('\n')
  return readTask({ name: '', stdout: linesOf(stdout), stderr: linesOf(stderr), positions: [] }, 0)
}
