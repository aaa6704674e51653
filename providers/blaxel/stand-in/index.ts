import type { StandIn, StandInContext } from '../../../rehearsal/contract.ts'
import { guard, Refusal, serve } from '../../../rehearsal/http.ts'
import { Machines } from '../../../rehearsal/machines.ts'
import { controlRoutes, type Habits } from './control.ts'
import { processRoutes } from './processes.ts'
import type { Data } from './records.ts'

const KEY = 'bl_stand_in_key'
const WORKSPACE = 'stand-in'

export interface BlaxelStandIn extends StandIn {
  machines: Machines<Data>
  habits: Habits
}

const guarded = guard((request) => {
  if (request.headers['x-blaxel-authorization'] !== `Bearer ${KEY}`) throw new Refusal(401, 'Unauthorized')
  if (request.headers['x-blaxel-workspace'] !== WORKSPACE) throw new Refusal(404, 'Workspace not found')
})

export default async function start({ guests, faults }: StandInContext): Promise<BlaxelStandIn> {
  const machines = new Machines<Data>(guests)
  const habits: Habits = {}
  const { url, close } = await serve({
    routes: [...controlRoutes(machines, guests, habits), ...processRoutes(machines, guests, faults)].map(guarded),
    faults,
    errorBody: ({ status, code, message }) =>
      code ? { code, message, status_code: status } : { code: status, error: message },
  })
  return {
    env: { BL_API_KEY: KEY, BL_WORKSPACE: WORKSPACE, BL_API_URL: `${url}/v0`, BL_RUN_URL: `${url}/run` },
    machines,
    habits,
    remaining: () => machines.remaining(),
    close,
  }
}
