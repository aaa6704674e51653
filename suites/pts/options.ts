import { z } from 'zod'
import type { Profile } from '../../config/profile.ts'
import { fromVariable, LIST, SWITCH } from '../../support/variables.ts'

export interface PtsSettings {
  /** What runs the Phoronix suites. Default: `direct`, or `pts` in the full profile. */
  engine: 'direct' | 'pts'
  /** Whether the WAN suite runs. Default: in the full profile, or when `wanServers` is set. */
  wan: boolean
  /** iperf3 servers, as `host:port` or `host:first-last`. Default: public ones. */
  wanServers?: string[]
}

const engine = z.enum(['direct', 'pts'])
const servers = z.array(
  z.string().regex(/^(\w[\w.-]*|\[[\da-f:]+\]):\d{1,5}(-\d{1,5})?$/i, 'Expected host:port or host:first-last'),
)

export const shape = { engine: engine.optional(), wan: z.boolean().optional(), wanServers: servers.min(1).optional() }

export function resolve(given: Partial<PtsSettings>, { profile }: { profile: Profile }): PtsSettings {
  const full = profile === 'full'
  const wanServers = fromVariable('WAN_SERVERS', LIST.pipe(servers)) ?? given.wanServers
  return {
    engine: fromVariable('ENGINE', engine) ?? given.engine ?? (full ? 'pts' : 'direct'),
    wan: fromVariable('WAN', SWITCH) ?? given.wan ?? (full || wanServers !== undefined),
    wanServers,
  }
}
