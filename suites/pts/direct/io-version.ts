import { describeExit } from '../../../fixtures/sandbox/shell.ts'
import type { SuiteSandbox } from '../contract.ts'

/** The first dotted number that `PROGRAM --version` prints. */
export async function versionOf(suiteSandbox: SuiteSandbox, program: string): Promise<string> {
  const result = await suiteSandbox.sandbox.run(`${program} --version`, { env: suiteSandbox.env })
  const version = /\d+(\.\d+)+/.exec(result.stdout)?.[0]
  if (version) return version
  throw new Error(`${program} --version named no version: it ${describeExit(result)}`)
}
