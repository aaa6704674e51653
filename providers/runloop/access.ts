import type { Env } from '../contract.ts'
import { apiAddress, headerVariable, requireVariables, standInAddress } from '../kit/access.ts'

export const TUNNEL_VARIABLE = 'SANDBOX_BENCH_RUNLOOP_TUNNEL_URL'

export interface Access {
  key: string
  base: string
  /** A stand-in's one address for all tunnels, since it has no host names to give out. */
  tunnelProxy?: string
}

/** Always a key and an address, or a throw: the SDK would take a missing one from `process.env`. */
export function accessOf(env: Env): Access {
  requireVariables(['RUNLOOP_API_KEY'], env)
  return {
    key: headerVariable(env, 'RUNLOOP_API_KEY'),
    base: apiAddress(env, 'RUNLOOP_BASE_URL', 'https://api.runloop.ai'),
    tunnelProxy: standInAddress(env, TUNNEL_VARIABLE),
  }
}
