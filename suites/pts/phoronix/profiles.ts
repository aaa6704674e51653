import { sh } from '../../../support/quoting.ts'
import { CLONE_GTK, GTK_TAGS, GTK_URL } from '../downloads/gtk.ts'
import { NPM_INSTALL } from '../downloads/web-tooling.ts'
import { adjustForWan, fioCases, isDryRun, probeDirect, streamFlags } from './adjustments.ts'
import type { Case, PinnedProfile } from './contract.ts'
import { HARDLINK_COMMAND, hardlinkProfile } from './local-profiles.ts'
import { readUdpTrial } from './trial-logs.ts'

const BUILD = ['cc', 'make']

/** `parallel` is a position in the menu when it is small: 0 is one stream. */
const loopback = (name: string, test: string, parallel: string, figure: string): Case => ({
  metrics: [`pts.iperf-loopback.${name}`],
  presets: { 'server-address': 'localhost', 'positive-number': '5201', duration: '10 Seconds', test, parallel },
  workload: { figure },
})

const pgbench = (name: string, mode: string): Case => ({
  metrics: [`pts.pgbench.${name}.tps`, `pts.pgbench.${name}.latency`],
  presets: { 'scaling-factor': '100', clients: '50', 'run-mode': mode },
})

/** Cases that differ in one option, and are named after its values. */
function menu(id: string, option: string, values: string[]): Record<string, Case> {
  return Object.fromEntries(
    values.map((value) => [
      value.toLowerCase(),
      { metrics: [`pts.${id}.${value.toLowerCase()}`], presets: { [option]: value } },
    ]),
  )
}

const only = (id: string): Record<string, Case> => ({ all: { metrics: [`pts.${id}`] } })

export const PROFILES: Record<string, PinnedProfile> = {
  fio: {
    identifier: 'pts/fio-2.1.0',
    tools: [...BUILD, 'libaio'],
    cases: fioCases(true),
    passes: 2,
    fit: probeDirect,
  },
  hardlink: {
    identifier: 'local/hardlink-1.0.0',
    tools: ['stress-ng'],
    cases: only('hardlink'),
    passes: 2,
    identify: `stress-ng --version | grep -Eo '[0-9]+[.][0-9.]+' | head -n 1`,
    fit: async () => ({ files: hardlinkProfile(), workload: { arguments: HARDLINK_COMMAND } }),
  },
  stream: {
    identifier: 'pts/stream-1.3.4',
    tools: ['cc', 'bash', 'bzip2'],
    cases: menu('stream', 'run-type', ['Copy', 'Scale', 'Add', 'Triad']),
    passes: 'converge',
    together: true,
    fit: streamFlags,
  },
  'iperf-loopback': {
    identifier: 'pts/iperf-1.2.0',
    tools: BUILD,
    cases: {
      'tcp-1': loopback('tcp-1', 'TCP', '0', 'sent'),
      'tcp-10': loopback('tcp-10', 'TCP', '10', 'received'),
      udp: {
        ...loopback('udp', 'UDP - 10000Mbit Objective', '0', 'received'),
        metrics: ['pts.iperf-loopback.udp', 'pts.iperf-loopback.udp-loss'],
        readTrial: readUdpTrial,
        logsOnly: true,
      },
    },
    passes: 2,
    fit: async () => ({ env: { CFLAGS_OVERRIDE: '-O3' } }),
  },
  'iperf-wan': {
    identifier: 'local/iperf-wan-1.0.0',
    tools: ['iperf3'],
    cases: menu('iperf-wan', 'direction', ['Download', 'Upload']),
    passes: 2,
    internet: true,
    identify: `iperf3 --version | grep -Eo '[0-9]+[.][0-9.]+' | head -n 1`,
    capabilities: () => (isDryRun() ? [] : ['internet']),
    fit: adjustForWan,
    async notes(suiteSandbox, folder, name) {
      const { stdout } = await suiteSandbox.exec(sh`sed -n ${`s/^${name} //p`} used`, { cwd: folder })
      return { servers: stdout.split('\n').filter(Boolean) }
    },
  },
  'web-tooling': {
    identifier: 'pts/node-web-tooling-1.0.1',
    tools: ['node', 'npm', 'patch'],
    cases: only('web-tooling'),
    passes: 'converge',
    download: { step: NPM_INSTALL, mirror: 'npm', url: 'https://registry.npmjs.org' },
    identify: 'test -s web-tooling-benchmark-*/dist/cli.js && node --version',
  },
  git: {
    identifier: 'pts/git-1.1.0',
    tools: ['git'],
    cases: only('git'),
    passes: 2,
    download: { step: CLONE_GTK, mirror: 'git', url: GTK_URL },
    // The profile times its script whatever becomes of it, so a broken clone would look fast.
    identify: `git -C gtk rev-parse ${GTK_TAGS.join(' ')} origin/master >/dev/null && test -d gtk/gsk &&
echo "$(git --version), gtk $(git -C gtk rev-parse HEAD)"`,
  },
  pgbench: {
    identifier: 'pts/pgbench-1.15.0',
    tools: [...BUILD, 'icu', 'pkg-config', 'bison', 'flex', 'perl', 'bc', 'bzip2', 'patch'],
    cases: { 'read-only': pgbench('read-only', 'Read Only'), 'read-write': pgbench('read-write', 'Read Write') },
    passes: 2,
    // The profile's installer reports success even when the build fails.
    identify: 'pg_/bin/pgbench --version',
  },
  pybench: {
    identifier: 'pts/pybench-1.1.3',
    tools: ['python3'],
    cases: only('pybench'),
    passes: 2,
    identify: 'python3 --version',
  },
  sqlite: { identifier: 'pts/sqlite-speedtest-1.0.1', tools: [...BUILD, 'tclsh'], cases: only('sqlite'), passes: 2 },
}
