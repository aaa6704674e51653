import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Server } from 'node:net'
import type { Connection } from '../contract.ts'
import { forward } from '../local/forward.ts'
import { HOST_ENV } from '../local/host.ts'
import { helperPrefix } from '../local/namespaces.ts'
import { type Entry, Store } from '../local/store.ts'

/** Runs on the sandbox's network, listens there, and hands the socket back. */
const LISTENER = `const server = require('net').createServer().listen(Number(process.argv[1]), '127.0.0.1', () =>
  process.send('listening', server, () => process.exit()))`

async function listenIn(entry: Entry, port: number, signal: AbortSignal): Promise<Server> {
  const [program, ...args] = await helperPrefix(entry)
  const helper = spawn(program, [...args, process.execPath, '-e', LISTENER, String(port)], {
    cwd: '/',
    env: HOST_ENV,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const ended = once(helper, 'close').then(() => Promise.reject(new Error(`port ${port} could not be let in`)))
  const [, server] = await Promise.race([once(helper, 'message', { signal }), ended])
  return (server as Server).on('connection', (client) => forward(client, port)).unref()
}

/** Gives each sandbox these ports of the host's loopback, and no other, for as long as this process holds it. */
export function withLoopbackPorts(local: Connection, stateDir: string, ports: number[]): Connection {
  const inlets = new Map<string, Server[]>()
  return {
    ...local,
    async create(request) {
      const created = await local.create(request)
      const entry = (await new Store(stateDir, 'sandboxes').get(created.id)) as Entry
      inlets.set(created.id, await Promise.all(ports.map((port) => listenIn(entry, port, request.signal))))
      return created
    },
    async destroy(id, call) {
      for (const server of inlets.get(id) ?? []) server.close()
      inlets.delete(id)
      await local.destroy(id, call)
    },
  }
}
