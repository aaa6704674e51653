import { type EventLog, type FinalResults, Parser, type Result } from 'tap-parser'
import { qualify } from '../names.ts'
import { type Counts, excuse, isScriptPath, NODE_TOTAL, nodeCounts } from '../node-totals.ts'
import { type Run, runOf } from '../summary.ts'
import { findTapDocuments, type TapDocument } from './tap-documents.ts'

interface Point {
  name: string
  isTopLevel: boolean
  outcome: 'passed' | 'failed' | 'skipped' | 'expected to fail'
  /** A suite, or a test with subtests. */
  isParent: boolean
}

function outcomeOf({ ok, skip, todo, name }: Result): Point['outcome'] {
  if (skip || todo) return 'skipped'
  if (!ok) return 'failed'
  return name.includes('# EXPECTED FAILURE') ? 'expected to fail' : 'passed'
}

/** A test's subtests come just before its own result. */
function pointsOf(events: EventLog, problems: Set<string>, isTopLevel: boolean): Point[] {
  const points: Point[] = []
  const numbers = new Set<number>()
  let [count, planned]: [number, number?] = [0]
  let children: Point[] = []
  for (const [kind, detail] of events) {
    if (kind === 'child') for (const child of pointsOf(detail as EventLog, problems, false)) children.push(child)
    if (kind === 'bailout') problems.add(`the run stopped with "Bail out! ${String(detail).slice(0, 200)}"`)
    if (kind === 'plan') planned = (detail as FinalResults['plan']).end ?? 0
    if (kind !== 'assert') continue
    const result = detail as Result
    const [name, outcome] = [result.name.replace(/ # (?:EXPECTED FAILURE|time=).*$/, '').trim(), outcomeOf(result)]
    if (result.id && numbers.has(result.id)) problems.add('a TAP test number is repeated')
    numbers.add(result.id)
    count++
    for (const child of children)
      points.push({ ...child, name: qualify(name, child.name), ...(outcome === 'skipped' && { outcome }) })
    // A brace that opens no subtests is part of the title.
    const title = result.buffered && children.length === 0 ? `${name} {` : name
    points.push({ name: title, isTopLevel, outcome, isParent: children.length > 0 || result.diag?.type === 'suite' })
    children = []
  }
  if (planned === undefined && isTopLevel) problems.add('the TAP output has no plan, so the run may not have finished')
  if (planned !== undefined && planned !== count)
    problems.add(`the TAP plan is for ${planned} tests, but ${count} reported`)
  return points.concat(children)
}

function readDocument({ lines, start, end }: TapDocument): Run {
  const problems = new Set<string>()
  const points = pointsOf(Parser.parse(`${lines.join('\n')}\n`), problems, true)
  const totals = new Map<string, number>()
  for (const line of lines) {
    const [, label, value] = (line.startsWith('# ') && NODE_TOTAL.exec(line.slice(2))) || []
    if (label) totals.set(label, Number(value))
  }
  const isNode = totals.has('cancelled') && totals.has('pass')
  const isMocha = !isNode && totals.has('fail') && !lines[0]?.startsWith('TAP version')
  const isVitest = !isNode && lines[0] === 'TAP version 13' && / # time=[\d.]+ms/.test(lines[2] ?? '')
  const tests = points.filter(({ isParent }) => !isParent)
  const isFile = ({ isTopLevel, name }: Point): boolean => isNode && isTopLevel && isScriptPath(name)
  const count = (outcome: Point['outcome'], among: Point[] = tests): number =>
    among.filter((test) => test.outcome === outcome).length
  const named = (outcome: Point['outcome']): string[] =>
    tests.filter((test) => test.outcome === outcome && test.name && !isFile(test)).map(({ name }) => name)
  const files = tests.filter(isFile)
  const counts: Counts = isNode
    ? excuse(
        nodeCounts(totals, { empty: count('passed', files), broken: count('failed', files) }),
        named('expected to fail'),
      )
    : {
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped') + count('expected to fail'),
        loadErrors: 0,
      }
  // A suite can fail in a hook while all its tests pass.
  if (counts.failed === 0 && count('failed', points) > 0) counts.loadErrors ||= 1
  const passedTests = named('passed')
  // Points with neither a version nor a plan may come from a test of another runner.
  const bare = !lines.some((line) => /^(?:TAP version |1\.\.)/.test(line))
  return runOf(
    isNode ? 'node' : 'tap',
    { start, end, bare },
    {
      ...counts,
      problems: [...problems],
      passedTests,
      duration: totals.get('duration_ms'),
      ...(isVitest && { producer: 'vitest' }),
      ...(isMocha && { producer: 'mocha', joinedNames: passedTests }),
    },
  )
}

export function readTap(lines: string[]): Run[] {
  return findTapDocuments(lines).map(readDocument)
}
