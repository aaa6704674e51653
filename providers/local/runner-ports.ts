import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Server } from 'node:net'
import { forward } from './forward.ts'
import { HOST_ENV } from './host.ts'
import { helperPrefix } from './namespaces.ts'
import type { Entry } from './store.ts'

/** Listens on the sandbox's network, hands the socket over, and exits. */
const LISTENER = `const server = require('node:net').createServer()
server.on('error', (error) => process.send(error.message, () => process.exit()))
server.listen(Number(process.argv[2]), process.argv[1], () => process.send('', server, () => process.exit()))`

async function listenInside(entry: Entry, host: string, port: number, signal: AbortSignal): Promise<Server> {
  const [program, ...args] = await helperPrefix(entry)
  const helper = spawn(program, [...args, process.execPath, '-e', LISTENER, host, String(port)], {
    cwd: '/',
    env: HOST_ENV,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const [problem, server] = await Promise.race([
    once(helper, 'message', { signal }),
    once(helper, 'close').then(() => ['the listener did not start']),
  ])
  if (server) return server as Server
  throw new Error(`local: cannot open port ${port} of this machine to ${entry.id}: ${problem}`)
}

/** The ports of the runner's loopback that sandboxes reach on their own. No other port is opened to them. */
export class RunnerPorts {
  readonly #servers = new Map<string, Map<string, Server>>()

  async open(entry: Entry, { host, port }: { host: string; port: number }, signal: AbortSignal): Promise<void> {
    const inside = host === 'localhost' ? '127.0.0.1' : host
    const servers = this.#servers.get(entry.id) ?? new Map<string, Server>()
    this.#servers.set(entry.id, servers)
    if (servers.has(`${inside} ${port}`)) return
    const server = await listenInside(entry, inside, port, signal)
    servers.set(`${inside} ${port}`, server)
    server.on('connection', (client) => forward(client, port, host)).unref()
  }

  /** An open socket would keep the sandbox's network alive. */
  close(id: string): void {
    for (const server of this.#servers.get(id)?.values() ?? []) server.close()
    this.#servers.delete(id)
  }
}
