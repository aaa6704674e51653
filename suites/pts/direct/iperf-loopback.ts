import { randomInt } from 'node:crypto'
import type { Engine } from '../contract.ts'
import { eachCase, runPasses } from '../passes.ts'
import { versionOf } from './io-version.ts'
import { readIperf } from './iperf-report.ts'
import { withOwnServer } from './iperf-server.ts'

const CASES = { 'tcp-1': '-P 1', 'tcp-10': '-P 10', udp: '-u -b 10000m -P 1' }
type Case = keyof typeof CASES

/** `-t` takes whole seconds only. */
const LENGTH = { quick: '-n 256M', full: '-t 10' }
const QUICK_CASE_MS = 800
const PASS_MS = 60_000
const HOST = '127.0.0.1'

function metricsOf(name: Case): { id: string; unit: string; better: 'higher' | 'lower' }[] {
  const rate = { id: `pts.iperf-loopback.${name}`, unit: 'Mbit/s', better: 'higher' } as const
  return name === 'udp' ? [rate, { id: 'pts.iperf-loopback.udp-loss', unit: '%', better: 'lower' }] : [rate]
}

/** Before 3.11, only the text report has the receiver's side of a UDP test. */
function format(name: Case, version: string): string {
  return name === 'udp' && version.localeCompare('3.11', 'en', { numeric: true }) < 0 ? '-f m' : '-J'
}

export const direct: Engine<Case> = (cases, profile) => ({
  metrics: cases.flatMap(metricsOf).map(({ id }) => id),
  tools: ['iperf3'],
  async measure(suiteSandbox) {
    const version = await versionOf(suiteSandbox, 'iperf3')
    return eachCase(cases, (name) => {
      const workload = { tool: 'iperf3', version, arguments: `${LENGTH[profile]} ${CASES[name]}` }
      return runPasses(suiteSandbox, {
        scheduled: 2,
        quickMs: QUICK_CASE_MS,
        metrics: metricsOf(name).map((metric) => ({ ...metric, workload })),
        async pass() {
          // Sandboxes without isolation share their ports. These lie below the range that the kernel hands out.
          const port = randomInt(20_000, 32_000)
          const client = `iperf3 -c ${HOST} -p ${port} ${workload.arguments} ${format(name, version)}`
          const report = readIperf(await suiteSandbox.exec(withOwnServer(HOST, port, client), { timeoutMs: PASS_MS }))
          return name === 'udp' ? [report.received, report.lossPercent ?? Number.NaN] : [report.received]
        },
      })
    })
  },
})
