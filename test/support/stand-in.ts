import { randomBytes } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { loadProvider } from '../../providers/load.ts'
import { openProvider } from '../../providers/open.ts'
import { limitsOfPlan } from '../../rehearsal/plan-limits.ts'
import { startStandIn } from '../../rehearsal/start.ts'

/** An entry's stand-in, in this process, closed after the test. It enforces the plan that is named, or none. */
export async function standInFor(entry, plan = 'none') {
  const { definition } = await loadProvider(entry, '/')
  const standIn = await startStandIn((await definition.standIn()).default, limitsOfPlan(definition, plan))
  onTestFinished(() => standIn.close())
  return standIn
}

/** The real adapter and SDK, pointed at a stand-in. `env` overrides the stand-in's variables. */
export async function rehearse(entry, env = {}, plan = 'none') {
  const standIn = await standInFor(entry, plan)
  const { connection } = await openProvider(
    await loadProvider({ ...entry, rehearsal: { ...standIn.env, ...env } }, '/'),
  )
  onTestFinished(() => connection.close?.())
  return { standIn, connection }
}

export const call = (rest = {}) => ({ signal: AbortSignal.timeout(60_000), timeoutMs: 30_000, ...rest })

export const createRequest = (rest = {}) =>
  call({
    name: `bench-${randomBytes(8).toString('hex')}`,
    labels: { run: 'test' },
    ports: [],
    network: true,
    ttlMs: 300_000,
    ...rest,
  })
