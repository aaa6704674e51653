import { sourceOf } from '../../../fixtures/downloads/mirrors.ts'
import { UnmetNeed } from '../../../fixtures/failures.ts'
import { useToolchain } from '../../../fixtures/toolchain/index.ts'
import type { SuiteSandbox } from '../contract.ts'

/** Skips the test, saying what is `missing`, unless the sandbox may download it. Returns the installer's variables. */
export async function prepareDownload(
  suiteSandbox: SuiteSandbox,
  missing: string,
  tools: string[],
): Promise<Record<string, string>> {
  const lacking = sourceOf('phoronix').capabilities.find((capability) => !suiteSandbox.sandbox.can(capability))
  if (lacking) throw new UnmetNeed(`${missing} It cannot be installed without the "${lacking}" capability.`)
  return (await useToolchain(suiteSandbox.sandbox, tools)).env
}
