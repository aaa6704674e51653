import type { StandIn, StandInFactory } from './contract.ts'
import { Faults } from './faults.ts'
import { LocalSandboxes } from './local-sandboxes.ts'
import { PlanLimits } from './plan-limits.ts'

/** Starts a stand-in in this process. Closing it also destroys its guests. */
export async function startStandIn<T extends StandIn>(
  factory: StandInFactory<T>,
  limits = new PlanLimits(),
): Promise<T & { faults: Faults; limits: PlanLimits }> {
  const faults = new Faults()
  const localSandboxes = await LocalSandboxes.open(faults)
  const standIn = await factory({ localSandboxes, faults, limits })
  return { ...standIn, faults, limits, close: () => standIn.close().finally(() => localSandboxes.close()) }
}
