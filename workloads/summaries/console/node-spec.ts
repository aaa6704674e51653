import { qualify } from '../names.ts'
import { excuse, isScriptPath, NODE_TOTAL, nodeCounts } from '../node-totals.ts'
import { type Run, runOf, unfinishedAt } from '../summary.ts'
import { indentOf } from '../text.ts'

export function readNodeSpec(lines: string[]): Run[] {
  const runs: Run[] = []
  const totals = new Map<string, number>()
  let passedTests: string[] = []
  let parents: string[] = []
  let files = { empty: 0, broken: 0 }
  let crossed = false
  let recap = false
  let expectedFailures: string[] = []
  let start: number | undefined
  for (const [index, line] of lines.entries()) {
    const [, label, value] = (line.startsWith('ℹ ') && NODE_TOTAL.exec(line.slice(2))) || []
    if (label) totals.set(label, Number(value))
    if (label === 'duration_ms' && totals.has('pass')) {
      const counts = nodeCounts(totals, files)
      // A suite whose hook or body throws is crossed out without adding to the totals.
      if (crossed && counts.failed === 0) counts.loadErrors ||= 1
      const span = { start: start ?? index, end: index, bare: start === undefined }
      runs.push(runOf('node', span, { ...excuse(counts, expectedFailures), passedTests, duration: Number(value) }))
      start = undefined
      expectedFailures = []
      totals.clear()
      passedTests = []
      parents = []
      files = { empty: 0, broken: 0 }
      crossed = false
    }
    const [, mark, text = ''] = /^([▶✔✖﹣⚠]) (.*)$/.exec(line.trimStart()) ?? []
    if (!mark) continue
    // Failures are listed again after the totals, and those belong to no later run.
    recap = '✖⚠'.includes(mark) && (recap || text === 'failing tests:')
    const depth = Math.min(Math.floor(indentOf(line) / 2), parents.length)
    const title = text.replace(/ \([\d.]+ms\)$/, '')
    // Skipped and todo tests have a directive after the duration.
    const isResult = title !== text
    // Mocha ticks its tests too, but in whole milliseconds.
    if (!recap && /\(\d+\.\d+ms\)(?: #|$)/.test(text)) start ??= index
    const closesParent = parents.splice(depth).length > 0
    const isFile = depth === 0 && !closesParent && isScriptPath(title)
    const [expected] = text.split(/ \([\d.]+ms\) # EXPECTED FAILURE/)
    if (mark === '✔' && expected && expected !== text) expectedFailures.push(qualify(parents.at(-1), expected))
    if (mark === '▶' && !isResult) parents.push(qualify(parents.at(-1), title))
    else if (start === undefined) continue
    else if (mark === '✖' && isResult && !recap) {
      crossed = true
      if (isFile) files.broken++
    } else if (mark === '✔' && isResult && !closesParent) {
      if (isFile) files.empty++
      else passedTests.push(qualify(parents.at(-1), title))
    }
  }
  return start === undefined ? runs : [...runs, unfinishedAt(start, 'node')]
}
