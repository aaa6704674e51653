import { subscribe } from 'node:diagnostics_channel'
import type { AddressInfo, Server } from 'node:net'
import { z } from 'zod'
import type { ProviderEntry } from '../providers/entry.ts'
import { loadProvider } from '../providers/load.ts'
import { fromVariable } from '../support/variables.ts'
import { PORTS_VARIABLE, type StandInFactory } from './contract.ts'
import { confineToLoopback } from './loopback-only.ts'
import { limitsOfPlan } from './plan-limits.ts'
import { startStandIn } from './start.ts'

// A rehearsal's server. It has a process of its own, so that it can destroy its guests however the runner ends.
confineToLoopback()
process.once('message', async ({ entry, root }: { entry: ProviderEntry; root: string }) => {
  const { definition } = await loadProvider(entry, root)
  if (!definition.standIn) throw new Error(`${entry.name} has no stand-in.`)
  // Some stand-ins name further addresses in their replies, and an agent's workspace must reach those too.
  const ports: number[] = []
  subscribe('tracing:net.server.listen:asyncEnd', (event) => {
    ports.push(((event as { server: Server }).server.address() as AddressInfo).port)
  })
  const limits = limitsOfPlan(definition, fromVariable('STAND_IN_PLAN', z.string()))
  const standIn = await startStandIn((await definition.standIn()).default as StandInFactory, limits)
  const leave = (): void => void standIn.close().finally(() => process.exit())
  if (!process.connected) return leave()
  process.once('disconnect', leave)
  process.on('message', () =>
    process.send?.({ left: standIn.remaining(), refusals: limits.refusals, plan: limits.plan }),
  )
  process.send?.({ ...standIn.env, [PORTS_VARIABLE]: ports.join() })
})
