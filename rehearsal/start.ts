import type { StandIn, StandInFactory } from './contract.ts'
import { Faults } from './faults.ts'
import { Guests } from './guests.ts'

/** Starts a stand-in in this process. Closing it also destroys its guests. */
export async function startStandIn<T extends StandIn>(factory: StandInFactory<T>): Promise<T & { faults: Faults }> {
  const faults = new Faults()
  const guests = await Guests.open(faults)
  const standIn = await factory({ guests, faults })
  return { ...standIn, faults, close: () => standIn.close().finally(() => guests.close()) }
}
