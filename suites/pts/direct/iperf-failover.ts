import { randomInt } from 'node:crypto'
import type { ExecOutput } from '../../../providers/contract.ts'
import { sleep } from '../../../support/clock.ts'
import { messageOf } from '../../../support/errors.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import type { WanServer } from '../wan-servers.ts'
import { readIperf } from './iperf-report.ts'

export interface RankedServer extends WanServer {
  /** Infinite if its first port did not answer. */
  connectSeconds: number
}

export interface Transfer {
  /** Mbit/s. */
  received: number
  server: string
  /** The attempts that came before it, each with its reason. */
  passedOver: string[]
}

const MOST_ATTEMPTS = 40

/** Arguments: host and port. Prints the time before and after connecting. */
const CONNECT =
  'a=${EPOCHREALTIME:-$(date +%s.%N)}; : <> "/dev/tcp/$0/$1" && echo "$a ${EPOCHREALTIME:-$(date +%s.%N)}"'

/** Nearest first, by the better of two TCP connections from the sandbox, with backups last. */
export async function rankServers(suiteSandbox: SuiteSandbox, servers: WanServer[]): Promise<RankedServer[]> {
  const ranked: RankedServer[] = []
  for (const server of servers) {
    const connect = sh`LC_ALL=C timeout 3 bash -c ${CONNECT} ${server.host} ${server.firstPort}`
    // iperf3 reopens its port after each connection.
    const { stdout } = await suiteSandbox.sandbox.exec(`for try in 1 2; do ${connect} && sleep 0.05; done`, {
      env: suiteSandbox.env,
    })
    const times = [...stdout.matchAll(/^([\d.]+) ([\d.]+)$/gm)].map(([, from, to]) => Number(to) - Number(from))
    ranked.push({ ...server, connectSeconds: Math.min(...times) })
  }
  return ranked.sort((a, b) => Number(a.backup) - Number(b.backup) || a.connectSeconds - b.connectSeconds || 0)
}

/** Makes transfers on whichever server will take them, and prefers the first one that did. */
export class Failover {
  #servers: WanServer[]
  #chosen = false
  readonly #pause: () => Promise<void>

  constructor(servers: WanServer[], pause = (): Promise<void> => sleep(randomInt(1000, 3000))) {
    this.#servers = servers
    this.#pause = pause
  }

  /** Goes round the list again for as long as some port is merely busy. */
  async transfer(client: (host: string, port: number) => Promise<ExecOutput>): Promise<Transfer> {
    const passedOver: string[] = []
    for (let busy = true; busy; ) {
      busy = false
      for (const server of this.#servers) {
        const { host, firstPort, lastPort } = server
        for (let port = firstPort; port <= lastPort && passedOver.length < MOST_ATTEMPTS; port++) {
          const address = `${host.includes(':') ? `[${host}]` : host}:${port}`
          const result = await client(host, port)
          try {
            const { received } = readIperf(result)
            this.#prefer(server)
            return { received, server: address, passedOver }
          } catch (error) {
            const reason = messageOf(error)
            passedOver.push(`${address}: ${reason}`)
            if (/server is busy/.test(reason)) {
              busy = true
              await this.#pause()
            } else if (/timed out|unreachable|no route|resol|not known/i.test(reason)) break
          }
        }
      }
    }
    const reasons = [...new Set(passedOver)].slice(0, 10).join('\n')
    throw new Error(
      `No iperf3 server took the transfer in ${passedOver.length} attempts. Check wanServers.\n${reasons}`,
    )
  }

  #prefer(server: WanServer): void {
    if (!this.#chosen) this.#servers = [server, ...this.#servers.filter((other) => other !== server)]
    this.#chosen = true
  }
}
