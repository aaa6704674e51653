import { qualify } from '../names.ts'
import { faultAt, type Run, runOf, unfinishedAt } from '../summary.ts'
import { indentOf, tally } from '../text.ts'

const BANNER = /^(?:RUN|DEV) {2}v\d+\.\d/
/** `|unit| ` without colour, and a padded badge with it. */
const PROJECT = /^(?:\|([^|]+)\| | (\S.*?) {2})/
const DETAILS = / \d+ms(?: \((?:retry|repeat) x\d+\))*(?: \d+ MB heap used)?(?: \[.*\])?$/
const FILE = /^(.+) \(\d+ tests?(?: \|[^)]*)?\)/

function titleOf(text: string): string {
  const [label = '', plainName, badge] = PROJECT.exec(text) ?? []
  const title = text.slice(label.length).replace(DETAILS, '')
  return qualify(plainName ?? badge, title.replace(/^(\S+):\d+(?::\d+)? > /, '$1 > '))
}

export function readVitest(lines: string[]): Run[] {
  const runs: Run[] = []
  const banners: number[] = []
  let passedTests: string[] = []
  /** The file and the suites above the current line of the tree reporter, by depth. */
  let parents: string[] = []
  let failedFiles: number | undefined
  for (const [index, untrimmed] of lines.entries()) {
    const line = untrimmed.trimStart()
    if (BANNER.test(line)) banners.push(index)
    if (/^[✓❯↓] /.test(line) && indentOf(untrimmed) % 2 === 1) {
      const depth = (indentOf(untrimmed) - 1) / 2
      const title = titleOf(line.slice(2))
      const group = depth === 0 ? FILE.exec(title)?.[1] : !DETAILS.test(line) && /^(.+) \(\d+\)$/.exec(title)?.[1]
      parents = parents.slice(0, depth)
      if (group && !(depth === 0 && /\.\w+ > /.test(group))) parents.push(qualify(parents.at(-1), group))
      else if (line.startsWith('✓') && (parents.length > 0 || title.includes(' > ')))
        passedTests.push(qualify(parents.at(-1), title))
    }
    if (line.startsWith('No test files found, exiting')) {
      banners.pop()
      const problems = line.endsWith('code 0') ? [] : ['Vitest found no test files']
      runs.push(runOf('vitest', { start: index, end: index, bare: true }, { problems }))
    }
    if (/^Test Files {2}(?:\d|no tests)/.test(line)) failedFiles = tally(line)('failed')
    if (/^Errors {2}\d+ errors?$/.test(line) && runs.length > 0)
      runs.push(faultAt(index, 'Vitest caught an unhandled error', 'vitest'))
    if (failedFiles === undefined || !/^Tests {2}(?:\d|no tests)/.test(line)) continue
    const count = tally(line)
    const [passed, failed, skipped] = [count('passed'), count('failed'), count('skipped', 'todo', 'expected fail')]
    const unfinished = Number(/\((\d+)\)$/.exec(line)?.[1] ?? 0) - passed - failed - skipped
    const bare = !lines.slice(index + 1, index + 5).some((next) => /^ +Start at {2}/.test(next))
    const start = (bare ? undefined : banners.pop()) ?? index
    // Two reporters print the same banner, then a summary each.
    const previous = runs.at(-1)
    const echoes =
      previous?.start === start + 1 && lines[start] === lines[start + 1] && lines[previous.end] === untrimmed
    if (!echoes)
      runs.push(
        runOf(
          'vitest',
          { start, end: index, bare },
          {
            passed,
            failed,
            skipped,
            // A lower bound: each failed test explains at most one failed file.
            loadErrors: Math.max(0, failedFiles - failed),
            problems: unfinished > 0 ? [`${unfinished} of Vitest's tests did not finish`] : [],
            passedTests: bare && banners.length > 0 ? [] : passedTests,
          },
        ),
      )
    if (!bare || banners.length === 0) passedTests = []
    failedFiles = undefined
  }
  return [...runs, ...banners.map((index) => unfinishedAt(index, 'vitest'))]
}
