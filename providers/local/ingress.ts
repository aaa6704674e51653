import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { ownModule } from '../../support/code-root.ts'
import { SPARE_ID } from './filesystem.ts'
import { HOST_ENV, ifMissing, killGroup } from './host.ts'
import { helperPrefix, recordedProcess } from './namespaces.ts'
import type { RelayRequest } from './relay.ts'
import type { Entry } from './store.ts'

const RELAY = ownModule('providers/local/relay')

/** The relay is one of the sandbox's processes, so it outlives the caller and ends with the sandbox. */
async function startRelay(entry: Entry, port: number, signal: AbortSignal): Promise<{ url: string; stat: string }> {
  const [program, ...args] = await helperPrefix(entry)
  const server = createServer((early) => early.destroy()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const relay = spawn(program, [...args, process.execPath, RELAY], {
    cwd: '/',
    env: HOST_ENV,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  try {
    const failed = new Promise<never>((_, reject) => {
      relay.on('error', reject)
      relay.on('exit', () => reject(new Error(`local: the relay to port ${port} of ${entry.id} did not start.`)))
    })
    const replied = once(relay, 'message', { signal })
    relay.send({ port, ...(entry.record.kind === 'root' && { uid: SPARE_ID }) } satisfies RelayRequest, server)
    const [stat] = await Promise.race([failed, replied])
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stat: String(stat) }
  } catch (error) {
    if (relay.pid !== undefined && relay.exitCode === null) killGroup(relay.pid)
    throw error
  } finally {
    server.close()
    if (relay.connected) relay.disconnect()
    relay.unref()
  }
}

/** Relays start on first use, which keeps Node's start-up out of create. */
export async function urlOf(entry: Entry, port: number, signal: AbortSignal): Promise<string> {
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    throw new RangeError(`local: ${port} is not a port. Use a whole number from 1 to 65535.`)
  }
  const file = join(entry.dir, `port-${port}`)
  const [known, knownStat] = (await readFile(file, 'utf8').catch(ifMissing))?.split('\n') ?? []
  if (known && (await recordedProcess(knownStat))) return known
  const { url, stat } = await startRelay(entry, port, signal)
  await writeFile(file, `${url}\n${stat}`)
  return url
}
