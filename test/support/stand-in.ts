import { randomBytes } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { loadProvider } from '../../providers/load.ts'
import { openProvider } from '../../providers/open.ts'
import { startStandIn } from '../../rehearsal/start.ts'

/** An entry's stand-in, in this process, closed after the test. */
export async function standInFor(entry) {
  const { definition } = await loadProvider(entry, '/')
  const standIn = await startStandIn((await definition.standIn()).default)
  onTestFinished(() => standIn.close())
  return standIn
}

/** The real adapter and SDK, pointed at a stand-in. `env` overrides the stand-in's variables. */
export async function rehearse(entry, env = {}) {
  const standIn = await standInFor(entry)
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
