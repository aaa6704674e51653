import { z } from 'zod'
import { PIPELINES, type Profile, type Workloads } from '../../fixtures/workload-settings.ts'
import { fromVariable, LIST, SWITCH } from '../../support/variables.ts'

const engine = z.enum(['direct', 'pts'])
const toolchain = z.enum(['image', 'pinned'])
const pipelines = z.array(z.enum(PIPELINES))
const servers = z.array(
  z.string().regex(/^(\w[\w.-]*|\[[\da-f:]+\]):\d{1,5}(-\d{1,5})?$/i, 'Expected host:port or host:first-last'),
)
const url = z.url({ protocol: /^https?$/ })

export const workloadShape = {
  engine: engine.optional(),
  toolchain: toolchain.optional(),
  wan: z.boolean().optional(),
  wanServers: servers.min(1).optional(),
  pipelines: pipelines.optional(),
  knownFailures: z.boolean().optional(),
  egressUrl: url.optional(),
}

export function resolveWorkloads(given: Partial<Workloads>, profile: Profile): Workloads {
  const full = profile === 'full'
  const wanServers = fromVariable('WAN_SERVERS', LIST.pipe(servers)) ?? given.wanServers
  return {
    engine: fromVariable('ENGINE', engine) ?? given.engine ?? (full ? 'pts' : 'direct'),
    toolchain: fromVariable('TOOLCHAIN', toolchain) ?? given.toolchain ?? (full ? 'pinned' : 'image'),
    wan: fromVariable('WAN', SWITCH) ?? given.wan ?? (full || wanServers !== undefined),
    wanServers,
    pipelines:
      fromVariable('PIPELINES', LIST.pipe(pipelines)) ?? given.pipelines ?? (full ? PIPELINES.slice(1) : ['bundled']),
    knownFailures: fromVariable('KNOWN_FAILURES', SWITCH) ?? given.knownFailures ?? false,
    egressUrl: fromVariable('EGRESS_URL', url) ?? given.egressUrl,
  }
}
