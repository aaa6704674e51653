import type { StandIn, StandInFactory } from './contract.ts'
import { Faults } from './faults.ts'
import { LocalSandboxes } from './local-sandboxes.ts'

/** Starts a stand-in in this process. Closing it also destroys its guests. */
export async function startStandIn<T extends StandIn>(factory: StandInFactory<T>): Promise<T & { faults: Faults }> {
  const faults = new Faults()
  const localSandboxes = await LocalSandboxes.open(faults)
  const standIn = await factory({ localSandboxes, faults })
  return { ...standIn, faults, close: () => standIn.close().finally(() => localSandboxes.close()) }
}
