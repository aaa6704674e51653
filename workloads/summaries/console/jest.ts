import { qualify } from '../names.ts'
import { type Run, runOf, unfinishedAt } from '../summary.ts'
import { indentOf, tally } from '../text.ts'

const FILE = /^ ?(?:PASS|FAIL) +(\S.*\.\w+)(?: \([^()]*\))?$/

/** A project's display name stands before the path. Vitest's lines, which look alike, go on after it. */
function fileOf(line: string): string | undefined {
  const label = FILE.exec(line)?.[1]
  if (!label || label.includes(' > ')) return undefined
  return label.replace(/^([^/]*[^/ ]) +(?=\S+$)/, '$1 > ')
}

export function readJest(lines: string[]): Run[] {
  const runs: Run[] = []
  let passedTests: string[] = []
  let files = new Set<string>()
  let start: number | undefined
  let suites: string | undefined
  /** The file and the `describe` blocks above the current line of a verbose listing, by depth. */
  let parents: string[] = []
  for (const [index, line] of lines.entries()) {
    const file = fileOf(line)
    const depth = Math.floor(indentOf(line) / 2)
    if (file) {
      parents = [file]
      if (/\.[cm]?[jt]sx?$/.test(file)) {
        files.add(file)
        start ??= index
      }
    } else if (depth === 0 || depth > parents.length) parents = []
    else {
      const title = line.trimStart()
      const passed = /^[✓√] /.test(title)
      const name = qualify(parents[depth - 1], passed ? title.slice(2).replace(/ \([\d.]+ m?s\)$/, '') : title)
      if (passed) passedTests.push(name)
      else parents.splice(depth, parents.length, name)
    }
    if (line.startsWith('No tests found, exiting')) {
      const problems = line.endsWith('code 0') ? [] : ['Jest found no tests']
      runs.push(runOf('jest', { start: index, end: index, bare: true }, { problems }))
    }
    if (/^Test Suites: +\d/.test(line)) suites = line
    if (suites === undefined || !/^Tests: +\d.* total$/.test(line)) continue
    const [count, countFiles] = [tally(line), tally(suites)]
    const bare = start === undefined && !lines[index + 2]?.startsWith('Time: ')
    const run = runOf(
      'jest',
      { start: start ?? index, end: index, bare },
      {
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped', 'todo'),
        // A lower bound: each failed test explains at most one failed file.
        loadErrors: Math.max(0, countFiles('failed') - count('failed')),
        passedTests,
      },
    )
    if (files.size > countFiles('total')) run.problems = unfinishedAt(index, 'jest').problems
    else if (countFiles('passed', 'failed', 'skipped') < countFiles('total'))
      run.problems = ['Jest stopped before its last file']
    runs.push(run)
    passedTests = []
    files = new Set()
    start = undefined
    suites = undefined
  }
  return start === undefined ? runs : [...runs, unfinishedAt(start, 'jest')]
}
