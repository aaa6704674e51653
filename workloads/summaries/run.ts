import { posix } from 'node:path'
import type { ExecOutput } from '../../providers/contract.ts'
import { quote } from '../../providers/shell.ts'
import { revealTests } from './environment.ts'
import { findExpectedFailures, mayHideExpectedFailures } from './expected-failures.ts'
import { readOutput, type TestOutput } from './read.ts'
import { plain } from './text.ts'

export interface ExecOptions {
  timeoutMs?: number
  cwd?: string
  env?: Record<string, string>
}

export interface TestSandbox {
  exec(command: string, options?: ExecOptions): Promise<ExecOutput & { durationMs: number }>
  readText(path: string): Promise<string>
}

export interface RunTestsOptions extends ExecOptions {
  /** A file that the command writes, relative to `cwd`. */
  report?: string
}

export interface TestRun extends ExecOutput, Pick<TestOutput, 'report' | 'goIsVerbose' | 'expectedFailures'> {
  /** Of the command alone. */
  durationMs: number
  /** Why the report that was asked for is absent. */
  reportError?: string
}

async function readReportFile(sandbox: TestSandbox, path: string): Promise<Pick<TestRun, 'report' | 'reportError'>> {
  try {
    return { report: await sandbox.readText(path) }
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error)
    return { reportError: `the report ${path} is missing or unreadable (${cause})` }
  }
}

/** With only its JSON or JUnit reporter, Vitest prints nothing but the path of the report. */
function announcedReport(stdout: string): string | undefined {
  const text = plain(stdout)
  const paths = [...text.matchAll(/^(?:JSON|JUNIT) report written to (\/.+)$/gm)]
  return paths.length === 1 && !text.includes(' Test Files ') ? paths[0]?.[1] : undefined
}

export async function runTests(sandbox: TestSandbox, command: string, options: RunTestsOptions = {}): Promise<TestRun> {
  const { report, ...given } = options
  if (report === '')
    throw new TypeError('runTests: `report` is empty. Give the path of the file that the command writes.')

  const path = report && (posix.isAbsolute(report) || !options.cwd ? report : `${options.cwd}/${report}`)
  if (path) {
    const removal = await sandbox.exec(`rm -f -- ${quote(path)}`)
    if (removal.exitCode !== 0)
      throw new Error(`runTests: could not remove the stale report ${path}: ${removal.stderr.trim()}`)
  }

  const { options: execOptions, ...known } = await revealTests(sandbox, command, given)
  const result = await sandbox.exec(command, execOptions)
  const source = path ?? announcedReport(result.stdout)
  const run: TestRun = { ...result, ...known, ...(source ? await readReportFile(sandbox, source) : {}) }
  const reading = result.exitCode === 0 ? readOutput(run) : undefined
  const marked = reading && mayHideExpectedFailures(reading) ? await findExpectedFailures(sandbox, options.cwd) : []
  return marked.length > 0 ? { ...run, expectedFailures: marked } : run
}
