import { faultAt, type Run, UNFINISHED } from '../summary.ts'

/** A script or task failed, perhaps before its runner could print anything. */
const TASK_FAILURES = [
  /^Failed: +\S+#\S/,
  /^ ?ERROR {2}run failed: /,
  /^\W{0,3}(?:ELIFECYCLE|ERR_PNPM_RECURSIVE_\w+)\b/,
  /^npm (?:error|ERR!) (?:Lifecycle script|code ELIFECYCLE|Missing script)/,
  /^error Command failed with exit code /,
  /^Process exited \(exit code [1-9]/,
  /^The command failed (?:for|in) workspace/,
  /^error: script ".*" exited with code /,
  /^Exited with code [1-9]/,
  /^ERROR: ".*" exited with [1-9]/,
  /^lerna ERR! .* exited [1-9]/,
  /^ *(?:NX|Lerna \(powered by Nx\)) +Running targets? .* failed$/,
  /^g?make(?:\[\d+\])?: \*\*\* /,
]

/** A runner stopped before its first test or in the middle of one. */
const CRASHES = [
  /^⎯+ Startup Error ⎯+$/,
  /^● (?:Validation Error|Multiple configurations found)/,
  /^ +● +process\.exit called with /,
  /^.{0,3}Exception during run: /,
  /^Error: No test(?:s| files) found/,
  /^Error: (?:Process from|Timed out waiting \d+ms from) config\.webServer/,
  /^Could not find '.*'$/,
  /^ImportError while loading conftest /,
  /^ERROR: (?:file or directory not found|not found|usage): /,
  /^\S*python[\d.]*: No module named '?pytest/,
  /^[.sxXFE]*\+{5,80} Timeout \+{5,80}$/,
  /^[.sxFE]*Fatal Python error: /,
  /^FATAL ERROR: .* JavaScript heap out of memory$/,
  /^error: (?:could not compile |(?:doc)?test (?:run )?failed|\d+ targets? failed)/,
  /^\S*sh: (?:line )?(?:\d+: )?(?:pytest|vitest|jest|mocha|bun|playwright|go|cargo): (?:command )?not found$/,
]

/** The failing summaries of runners whose passes are read only from a report. */
const OTHER_FAILURES = [
  // Jasmine, RSpec, ExUnit and Minitest.
  /^\d+ (?:specs?|examples?|tests?|runs, \d+ assertions), [1-9]\d* failures?\b/,
  // AVA, Deno, PHPUnit, Maven, Gradle, .NET, CTest, gotestsum and Perl's prove.
  /^ {2}[1-9]\d* tests? failed$/,
  /^FAILED \| \d+ passed/,
  /^Tests: \d+, Assertions: \d+, (?:Errors|Failures): [1-9]/,
  /^Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])[^a-z]*(?:Errors: \d+, )?Skipped: \d+$/,
  /^\d+ tests? completed, [1-9]\d* failed/,
  /^Failed! +- Failed: +[1-9]/,
  /^\d+% tests passed, [1-9]\d* tests failed out of /,
  /^DONE \d+ tests?, (?:\d+ skipped, )?[1-9]\d* (?:failure|error)/,
  /^Result: FAIL$/,
]

const FAULT = new RegExp([...TASK_FAILURES, ...CRASHES, ...OTHER_FAILURES].map(({ source }) => source).join('|'))

const shown = (line: string): string => `the output says "${line.trim().slice(0, 200)}"`

export function readFaults(lines: string[]): Run[] {
  return lines.flatMap((line, index) => (FAULT.test(line) ? faultAt(index, shown(line)) : []))
}

/** As concurrently and Docker Compose print them, up to the point where they stop the other commands themselves. */
export function readExitCodes(lines: string[]): Run[] {
  const faults: Run[] = []
  for (const [index, line] of lines.entries()) {
    if (/--> Sending SIG\w+ to other processes|Aborting on container exit/.test(line)) break
    if (/^(?:\[[^\]]*\] .+|[\w.-]+[-_]\d+) exited with code (?:[1-9]\d*|SIG\w+)$/.test(line))
      faults.push(faultAt(index, shown(line)))
  }
  return faults
}

/** A runner that prints only a mark for each test leaves nothing else when it dies. */
export function readLastLine(line: string | undefined, index: number): Run[] {
  return /^(?: {2})?[.․][.․,sxFE]*$/.test(line ?? '') ? [faultAt(index, `a ${UNFINISHED}`)] : []
}
