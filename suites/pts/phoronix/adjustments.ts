import { isLoopback } from '../../../support/addresses.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import { wanServers } from '../wan-servers.ts'
import type { Adjustment, Case } from './contract.ts'
import { WAN_ARGUMENTS, wanProfile } from './local-profiles.ts'
import { readFioTrial } from './trial-logs.ts'

export function fioCases(direct: boolean): Record<string, Case> {
  const one = (name: string, type: string, size: string): [string, Case] => [
    name,
    {
      metrics: ['bandwidth', 'iops'].map((scale) => `pts.fio.${name}${direct ? '' : '-buffered'}.${scale}`),
      readTrial: readFioTrial,
      presets: {
        type,
        engine: 'Linux AIO',
        direct: direct ? 'Yes' : 'No',
        size,
        // A small number is a position in the menu, so this is one job.
        'cpu-threads': '0',
        'auto-disk-mount-points': 'Default Test Directory',
      },
    },
  ]
  return Object.fromEntries([
    one('seq-read', 'Sequential Read', '1MB'),
    one('seq-write', 'Sequential Write', '1MB'),
    one('rand-read', 'Random Read', '4KB'),
    one('rand-write', 'Random Write', '4KB'),
  ])
}

/** The plain write comes first, so that a full disk is not taken for one without O_DIRECT. */
export async function probeDirect(suiteSandbox: SuiteSandbox, home: string): Promise<Adjustment> {
  const write = 'dd if=/dev/zero of=probe bs=4096 count=1'
  const probe = `${write} && if ${write} oflag=direct; then echo direct; fi && rm -f probe`
  return { cases: fioCases((await suiteSandbox.run(probe, { cwd: home })).stdout.includes('direct')) }
}

/** Left alone, the profile sizes its arrays by the host's cache, and can outgrow 8 GB. */
const STREAM_FLAGS = '-O3 -fopenmp -DNTIMES=100 -DSTREAM_ARRAY_SIZE=150000000'

export async function streamFlags(suiteSandbox: SuiteSandbox): Promise<Adjustment> {
  const { stdout } = await suiteSandbox.run('uname -m; dmesg 2>/dev/null | head -n 3')
  // Under gVisor, native code can die of an illegal instruction.
  const march = /gvisor/i.test(stdout) ? 'x86-64-v3' : 'native'
  const target = stdout.startsWith('x86_64') ? `-march=${march} -mcmodel=medium` : '-march=native'
  return { env: { CFLAGS_OVERRIDE: `${STREAM_FLAGS} ${target}` }, workload: { flags: STREAM_FLAGS }, notes: { target } }
}

export const isDryRun = (): boolean => wanServers().every(({ host }) => isLoopback(host))

/** A fresh sandbox has nothing on its loopback, so such a list is a dry run against a server that we start. */
export async function adjustForWan(suiteSandbox: SuiteSandbox): Promise<Adjustment> {
  const servers = wanServers()
  const hosts = [...new Set(servers.map(({ host }) => host))].sort()
  const adjustment = { files: wanProfile(servers), workload: { arguments: WAN_ARGUMENTS, hosts } }
  const last = servers.at(-1)
  if (!last || !isDryRun()) return adjustment
  const server = await suiteSandbox.sandbox.start(sh`exec iperf3 -s -B ${last.host} -p ${last.lastPort}`, {
    env: suiteSandbox.env,
  })
  return { ...adjustment, close: () => server.kill() }
}
