import { reachable } from '../../../fixtures/downloads/allow-list.ts'
import { isLoopback } from '../../../support/addresses.ts'
import { sh } from '../../../support/quoting.ts'
import type { Engine } from '../contract.ts'
import { eachCase, runPasses } from '../passes.ts'
import { wanServers } from '../wan-servers.ts'
import { versionOf } from './io-version.ts'
import { Failover, rankServers } from './iperf-failover.ts'
import { withOwnServer } from './iperf-server.ts'

const CASES = { download: '-P 8 -R', upload: '-P 8' }
const LENGTH = { quick: '-t 1', full: '-t 10' }
const QUICK_CASE_MS = 2000
const ATTEMPT_MS = 45_000

export const direct: Engine<keyof typeof CASES> = (cases, profile) => {
  const servers = wanServers()
  const hosts = [...new Set(servers.map(({ host }) => host))].sort()
  const loopback = hosts.every(isLoopback)
  return {
    metrics: cases.map((name) => `pts.iperf-wan.${name}`),
    tools: ['iperf3', 'bash'],
    capabilities: loopback ? [] : ['internet'],
    async measure(suiteSandbox) {
      for (const host of hosts) await reachable(host)
      const version = await versionOf(suiteSandbox, 'iperf3')
      const ranked = await rankServers(suiteSandbox, servers)
      // A fresh sandbox has nothing on its loopback, so such a list is a dry run against a server that we start.
      const ownServer = loopback && !ranked.some(({ connectSeconds }) => Number.isFinite(connectSeconds))
      const failover = new Failover(ranked)
      return eachCase(cases, (name) => {
        const args = `${LENGTH[profile]} ${CASES[name]} --connect-timeout 3000`
        const workload = { tool: 'iperf3', version, arguments: args, hosts, ...(ownServer && { ownServer }) }
        const notes = { servers: [] as string[], passedOver: [] as string[] }
        return runPasses(suiteSandbox, {
          scheduled: 2,
          quickMs: QUICK_CASE_MS,
          metrics: [{ id: `pts.iperf-wan.${name}`, unit: 'Mbit/s', better: 'higher', internet: true, workload, notes }],
          async pass() {
            const { received, server, passedOver } = await failover.transfer((host, port) => {
              const client = `${sh`iperf3 -c ${host} -p ${port}`} ${args} -J`
              return suiteSandbox.exec(ownServer ? withOwnServer(host, port, client) : client, {
                timeoutMs: ATTEMPT_MS,
              })
            })
            notes.servers.push(server)
            notes.passedOver.push(...passedOver)
            return [received]
          },
        })
      })
    },
  }
}
