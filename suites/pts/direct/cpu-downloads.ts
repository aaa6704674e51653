import { UnmetNeed } from '../../../fixtures/failures.ts'
import { useToolchain } from '../../../fixtures/toolchain/index.ts'
import type { SuiteSandbox } from '../contract.ts'

/** Skips the test, saying what is `missing`, unless the sandbox may download it. Returns the installer's variables. */
export async function prepareDownload(
  rig: SuiteSandbox,
  missing: string,
  tools: string[],
): Promise<Record<string, string>> {
  const lacking = (['internet', 'downloads'] as const).find((capability) => !rig.sandbox.can(capability))
  if (lacking) throw new UnmetNeed(`${missing} It cannot be installed without the "${lacking}" capability.`)
  return (await useToolchain(rig.sandbox, tools)).env
}
