import { posix } from 'node:path'
import type { ExecOutput } from '../../providers/contract.ts'
import { quote } from '../../providers/shell.ts'

interface ExecOptions {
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

export interface TestRun extends ExecOutput {
  /** Of the command alone. */
  durationMs: number
  report?: string
  /** Why the report that was asked for is absent. */
  reportError?: string
}

/** Without `-v`, Go prints the same for a package whose tests all skipped as for one whose tests passed. */
async function withNamedGoTests(sandbox: TestSandbox, command: string, options: ExecOptions): Promise<ExecOptions> {
  if (!/\bgo +test\b/.test(command)) return options
  // The variable would hide the flags saved by `go env -w`, so Go is asked for whichever are in force.
  const { exitCode, stdout } = await sandbox.exec('go env GOFLAGS', options)
  if (exitCode !== 0 || /(?:^|\s)--?(?:test\.)?(?:v|json)\b/.test(`${stdout} ${command}`)) return options
  return { ...options, env: { ...options.env, GOFLAGS: `-test.v ${stdout}`.trim() } }
}

export async function runTests(sandbox: TestSandbox, command: string, options: RunTestsOptions = {}): Promise<TestRun> {
  const { report, ...given } = options
  const execOptions = await withNamedGoTests(sandbox, command, given)
  if (report === undefined) return sandbox.exec(command, execOptions)
  if (!report) throw new TypeError('runTests: `report` is empty. Give the path of the file that the command writes.')

  const path = posix.isAbsolute(report) || !options.cwd ? report : `${options.cwd}/${report}`
  const removal = await sandbox.exec(`rm -f -- ${quote(path)}`)
  if (removal.exitCode !== 0)
    throw new Error(`runTests: could not remove the stale report ${path}: ${removal.stderr.trim()}`)

  const result = await sandbox.exec(command, execOptions)
  try {
    return { ...result, report: await sandbox.readText(path) }
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error)
    return { ...result, reportError: `the report ${path} is missing or unreadable (${cause})` }
  }
}
