import { qualify } from '../names.ts'
import { faultAt, type Run, runOf, unfinishedAt } from '../summary.ts'
import { tally } from '../text.ts'

const BANNER = /^bun test v\d/
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):(?: \(run #\d+\))?$/
const PASS = /^(?:\(pass\)|✓) (.*?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/
const COUNT = /^ *\d+ (?:pass|fail|skip|todo|errors?)$/
const RAN = /^Ran \d+ tests? across \d+ files?\./

export function readBun(lines: string[]): Run[] {
  const runs: Run[] = []
  const banners: number[] = []
  let passedTests: string[] = []
  let counts: string[] = []
  let file: string | undefined
  let start: number | undefined
  for (const [index, line] of lines.entries()) {
    if (BANNER.test(line)) banners.push(index)
    if (/^Bailed out after \d+ failure/.test(line)) runs.push(faultAt(index, 'Bun stopped after a failure', 'bun'))
    const heading = FILE.exec(line)?.[1]
    if (heading) {
      file = heading
      start ??= index
    }
    const name = file && PASS.exec(line)?.[1]
    if (name) passedTests.push(qualify(file, name))
    if (/^ *\d+ pass$/.test(line)) counts = []
    if (COUNT.test(line)) counts.push(line)
    if (!RAN.test(line)) continue
    const count = tally(counts.join(','))
    const bare = banners.pop() === undefined && start === undefined
    runs.push(
      runOf(
        'bun',
        { start: start ?? index, end: index, bare },
        {
          passed: count('pass'),
          failed: count('fail'),
          skipped: count('skip', 'todo'),
          loadErrors: count('error', 'errors'),
          passedTests,
        },
      ),
    )
    passedTests = []
    counts = []
    file = undefined
    start = undefined
  }
  return [...runs, ...banners.map((index) => unfinishedAt(index, 'bun'))]
}
