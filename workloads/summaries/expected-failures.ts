import { posix } from 'node:path'
import { quote } from '../../providers/shell.ts'
import type { TestSandbox } from './run.ts'
import type { Reading } from './summary.ts'

export interface MarkedTest {
  file: string
  title: string
}

const MARK = String.raw`(it|test)(\.[a-z]+)*\.(fails|failing|fail)\(|(fails|expectFailure): *true`
const SEARCH = String.raw`find . \( -name node_modules -o -name '.?*' \) -prune -o -type f \
  \( -name '*.[jt]s' -o -name '*.[cm][jt]s' -o -name '*.[jt]sx' \) -exec grep -HE ${quote(MARK)} {} +`
const DECLARATION = /^\.\/([^:]+):\s*(?:await )?(?:it|test)(?:\.[a-z]+)*\(\s*(['"`])((?:\\.|(?!\2)[^\\]){1,500})\2\s*,/
const NAMES_A_FILE = /\.[cm]?[jt]sx?(?: >|$)/

/** The runners with an output that shows an expected failure exactly as it shows a pass. */
const HIDING = new Set<Reading['runner']>(['vitest', 'jest', 'bun', 'node', 'playwright', 'tap', 'junit', 'mixed'])

export const mayHideExpectedFailures = ({ runner, producer, passed }: Reading): boolean =>
  passed > 0 && HIDING.has(producer ?? runner)

/** The tests that the source marks as expected to fail, where the mark and a literal title share a line. */
export async function findExpectedFailures(sandbox: TestSandbox, cwd: string | undefined): Promise<MarkedTest[]> {
  const { stdout } = await sandbox.exec(SEARCH, { cwd })
  return stdout.split('\n').flatMap((line) => {
    const [, file, , title] = DECLARATION.exec(line) ?? []
    return file && title ? { file: posix.basename(file), title: title.replace(/\\(.)/g, '$1') } : []
  })
}

/** Moves the marked tests from the passes to the skips, unless the runner has done so. */
export function excuseMarked(reading: Reading, marked: MarkedTest[], output: string): Reading {
  const joined = new Set(reading.joinedNames)
  const isMarked = (name: string): boolean =>
    marked.some(
      ({ file, title }) =>
        ` > ${name.replaceAll(' › ', ' > ')}`.endsWith(joined.has(name) ? ` ${title}` : ` > ${title}`) &&
        (!NAMES_A_FILE.test(name) || ` ${name}`.replaceAll('/', ' ').includes(` ${file} `)),
    )
  const passedTests = reading.passedTests.filter((name) => !isMarked(name))
  const unnamed = Math.max(0, reading.passed - reading.passedTests.length)
  // Without names, a marked test is known to have run only if its file did and nothing was skipped.
  const hidden =
    reading.passedTests.length === 0 && reading.skipped === 0 ? marked.filter(({ file }) => output.includes(file)) : []
  const passed = Math.min(reading.passed, passedTests.length + Math.max(0, unnamed - hidden.length))
  const joinedNames = reading.joinedNames.filter((name) => !isMarked(name))
  return { ...reading, passed, skipped: reading.skipped + reading.passed - passed, passedTests, joinedNames }
}
