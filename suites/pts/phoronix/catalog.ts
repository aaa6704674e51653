import type { Result } from './composite.ts'

export interface KnownMetric {
  id: string
  unit: string
  better: 'lower' | 'higher'
}

interface Row extends KnownMetric {
  /** Without its version, which belongs in the workload. */
  profile: string
  /** Absent for a profile with one case. */
  description?: string
  scale: string
}

const MEGABITS = { scale: 'Mbits/sec', unit: 'Mbit/s', better: 'higher' } as const
const SECONDS = { scale: 'Seconds', unit: 's', better: 'lower' } as const
const rate = (unit: string) => ({ scale: unit, unit, better: 'higher' }) as const

function fio(name: string, type: string, size: string): Row[] {
  return Object.entries({ Yes: name, No: `${name}-buffered` }).flatMap(([direct, id]) => {
    const description = `Type: ${type} - Engine: Linux AIO - Direct: ${direct} - Block Size: ${size} - Job Count: 1 - Disk Target: Default Test Directory`
    return [
      // The profile labels fio's MiB/s as MB/s.
      { profile: 'pts/fio', description, id: `pts.fio.${id}.bandwidth`, ...rate('MiB/s'), scale: 'MB/s' },
      { profile: 'pts/fio', description, id: `pts.fio.${id}.iops`, ...rate('IOPS') },
    ]
  })
}

function loopback(name: string, test: string, streams: number): Row {
  const description = `Server Address: localhost - Server Port: 5201 - Duration: 10 Seconds - Test: ${test} - Parallel: ${streams}`
  return { profile: 'pts/iperf', description, id: `pts.iperf-loopback.${name}`, ...MEGABITS }
}

function pgbench(name: string, mode: string): Row[] {
  const description = `Scaling Factor: 100 - Clients: 50 - Mode: ${mode}`
  return [
    { profile: 'pts/pgbench', description, id: `pts.pgbench.${name}.tps`, ...rate('TPS') },
    {
      profile: 'pts/pgbench',
      description: `${description} - Average Latency`,
      id: `pts.pgbench.${name}.latency`,
      ...rate('ms'),
      better: 'lower',
    },
  ]
}

const ROWS: Row[] = [
  ...fio('seq-read', 'Sequential Read', '1MB'),
  ...fio('seq-write', 'Sequential Write', '1MB'),
  ...fio('rand-read', 'Random Read', '4KB'),
  ...fio('rand-write', 'Random Write', '4KB'),
  { profile: 'local/hardlink', id: 'pts.hardlink', ...rate('bogo ops/s') },
  ...['Copy', 'Scale', 'Add', 'Triad'].map((type) => ({
    profile: 'pts/stream',
    description: `Type: ${type}`,
    id: `pts.stream.${type.toLowerCase()}`,
    ...rate('MB/s'),
  })),
  loopback('tcp-1', 'TCP', 1),
  loopback('tcp-10', 'TCP', 10),
  loopback('udp', 'UDP - 10000Mbit Objective', 1),
  { profile: 'local/iperf-wan', description: 'Direction: Download', id: 'pts.iperf-wan.download', ...MEGABITS },
  { profile: 'local/iperf-wan', description: 'Direction: Upload', id: 'pts.iperf-wan.upload', ...MEGABITS },
  { profile: 'pts/node-web-tooling', id: 'pts.web-tooling', ...rate('runs/s') },
  { profile: 'pts/git', id: 'pts.git', ...SECONDS },
  ...pgbench('read-only', 'Read Only'),
  ...pgbench('read-write', 'Read Write'),
  { profile: 'pts/pybench', id: 'pts.pybench', scale: 'Milliseconds', unit: 'ms', better: 'lower' },
  { profile: 'pts/sqlite-speedtest', id: 'pts.sqlite', ...SECONDS },
]

function rowsOf({ identifier, description }: Pick<Result, 'identifier' | 'description'>): Row[] {
  const profile = identifier.replace(/-\d+\.\d+\.\d+$/, '')
  return ROWS.filter((row) => row.profile === profile && (row.description ?? description) === description)
}

const known = ({ id, unit, better }: Row): KnownMetric => ({ id, unit, better })

/** Our metric for a PTS result. It is `undefined` for another profile, other options or another scale. */
export function metricOf(result: Pick<Result, 'identifier' | 'description' | 'scale'>): KnownMetric | undefined {
  const row = rowsOf(result).find(({ scale }) => scale === result.scale)
  return row && known(row)
}

/** No result of PTS holds it: it is read from the trials' logs. */
const UDP_LOSS: KnownMetric = { id: 'pts.iperf-loopback.udp-loss', unit: '%', better: 'lower' }

export function metricNamed(id: string): KnownMetric | undefined {
  return [...ROWS.map(known), UDP_LOSS].find((metric) => metric.id === id)
}

/** The metrics that a result's description should come with, for naming the gap when a scale is empty or lost. */
export function expectedMetrics(result: Pick<Result, 'identifier' | 'description'>): KnownMetric[] {
  return rowsOf(result).map(known)
}
