import type { ExecOptions, TestSandbox } from './run.ts'

export interface Environment {
  options: ExecOptions
  /** Go will name each test, so a package that names none ran none. */
  goIsVerbose?: true
}

const GO_VERBOSITY = /(?:^|\s)--?(?:test\.)?(?:v|json)(=false)?(?=\s|=|$)/

/** Asks the tools that hide their tests by default to show them. A flag in the command still overrides each variable. */
export async function revealTests(sandbox: TestSandbox, command: string, given: ExecOptions): Promise<Environment> {
  let options = given
  // Nx leaves out the log of a task that succeeds.
  if (/\bnx /.test(command)) options = { ...options, env: { NX_DEFAULT_OUTPUT_STYLE: 'static', ...options.env } }
  if (!/\bgo +test\b/.test(command)) return { options }

  // The variable would hide the flags saved by `go env -w`, so Go is asked for whichever are in force.
  const { exitCode, stdout: flags } = await sandbox.exec('go env GOFLAGS', given)
  if (exitCode !== 0 || command.includes('GOFLAGS=') || GO_VERBOSITY.exec(`${command} ${flags}`)?.[1])
    return { options }
  // Unlike `-v`, this spelling leaves `go build` and `go vet` alone.
  const GOFLAGS = GO_VERBOSITY.test(flags) ? flags.trim() : `-test.v ${flags}`.trim()
  return { options: { ...options, env: { ...options.env, GOFLAGS } }, goIsVerbose: true }
}
