import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { defineProvider } from '../contract.ts'
import { openConnection } from '../local/connection.ts'
import { detect, hostProblems } from '../local/detect.ts'
import { findProgram } from '../local/host.ts'
import { type Settings, settingsOf } from '../local/options.ts'
import { openStateDir } from '../local/store.ts'
import { withLoopbackPorts } from './loopback-ports.ts'
import { PRIVATE_IPV4 } from './private-ranges.ts'

const schema = z.strictObject({
  /** Keeps one provider's workspaces apart from another's, and from `local`'s own sandboxes. */
  owner: z.string(),
  /** Whether it reaches the public internet. It never reaches this machine or a private network. */
  internet: z.boolean(),
  /** Ports on the host's loopback that it reaches, at the same address. */
  ports: z.array(z.int()).default([]),
  /** A host folder to show as /node_modules. */
  packages: z.string().optional(),
  env: z.record(z.string(), z.string()).optional(),
})

export type WorkspaceOptions = z.infer<typeof schema>

async function settingsFor({ owner, internet }: WorkspaceOptions): Promise<Settings> {
  const local = settingsOf({})
  const stateDir = join(await openStateDir(local.stateDir), 'workspaces', owner)
  return { ...local, stateDir, network: internet, isolation: local.isolation === 'none' ? 'none' : 'auto' }
}

function hostAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? [])
  return all
    .filter(({ family, address }) => family === 'IPv4' && !address.startsWith('127.'))
    .map(({ address }) => address)
}

/** Where an agent's tools run: a `local` sandbox that is always isolated, and has no way to the host's services. */
export default defineProvider<WorkspaceOptions>({
  options: schema,
  traits: ({ internet }) => ({
    isolation: 'namespaces',
    sharesHost: true,
    capabilities: ['files', 'no-network'],
    withheld: internet ? {} : { internet: "A rehearsal's workspace is offline." },
  }),
  async check(options) {
    const settings = await settingsFor(options)
    const support = await detect(settings)
    if (support.isolation !== 'namespaces')
      return [`An agent's tools never run without isolation, and ${support.reason}.`]
    const needsIp = options.internet && !(await findProgram('ip'))
    return [...(await hostProblems(settings, support)), ...(needsIp ? ['It needs `ip`. Install iproute2.'] : [])]
  },
  async connect(options) {
    const settings = await settingsFor(options)
    if ((await detect(settings)).isolation !== 'namespaces')
      throw new Error("An agent's tools never run without isolation.")
    const unreachable = options.internet ? [...PRIVATE_IPV4, ...hostAddresses()] : []
    const local = await openConnection(settings, { packages: options.packages, env: options.env, unreachable })
    return withLoopbackPorts(local, await openStateDir(settings.stateDir), options.ports)
  },
})
