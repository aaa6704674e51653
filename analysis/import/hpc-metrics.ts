import type { Metric } from '../run-document.ts'

export type Identity = Pick<Metric, 'id' | 'unit' | 'better' | 'internet'> & { order?: number }

/** Each pipeline's tasks, in execution order. */
const TASKS: Record<string, string[]> = {
  'better-auth': [
    'build',
    'lint-biome',
    'lint-deps-knip',
    'lint-format',
    'lint-spell',
    'lint-types',
    'lint-packages',
    'typecheck',
  ],
  mastra: ['lint-format', 'build-core', 'test-core'],
  openclaw: [
    'lint-oxlint',
    'lint-extensions',
    'lint-extensions-all',
    'typecheck',
    'shrinkwrap-check',
    'test-unit-fast',
    'test-types',
  ],
}

const hyphens = (text = ''): string => text.replaceAll('_', '-')
const higher = (id: string, unit: string): Identity => ({ id: `pts.${id}`, unit, better: 'higher' })
const lower = (id: string, unit: string): Identity => ({ id: `pts.${id}`, unit, better: 'lower' })

function task(repository = '', sourceName = ''): Identity {
  const name = { git_clone: 'clone', cold_install: 'install' }[sourceName] ?? hyphens(sourceName)
  const all = ['clone', 'install', ...(TASKS[hyphens(repository)] ?? [])]
  const order = 1 + (all.includes(name) ? all.indexOf(name) : all.length)
  return {
    id: `pipelines.${hyphens(repository)}.${name}`,
    unit: 's',
    better: 'lower',
    order,
    ...(order <= 2 && { internet: true }),
  }
}

const KNOWN: [RegExp, (...parts: string[]) => Identity][] = [
  [/^realworld_([a-z0-9]+(?:_[a-z0-9]+)*?)_task_([a-z0-9][a-z0-9_]*)$/, task],
  [
    /^fio_type_(rand(?=om.*4kb)|seq(?=uential.*1mb))[a-z]+_(read|write)_engine_linux_aio_direct_(yes|no)_block_size_\w+_job_count_1_disk_target_default_test_directory_(iops|mb_per_s)$/,
    (pattern, verb, direct, scale) => {
      const name = `fio.${pattern}-${verb}${direct === 'no' ? '-buffered' : ''}`
      return scale === 'iops' ? higher(`${name}.iops`, 'IOPS') : higher(`${name}.bandwidth`, 'MiB/s')
    },
  ],
  [/^hardlink_bogo_ops_per_s$/, () => higher('hardlink', 'bogo ops/s')],
  [/^stream_type_(copy|scale|add|triad)$/, (kernel) => higher(`stream.${kernel}`, 'MB/s')],
  [
    /^iperf_server_address_localhost_\w+_test_tcp_parallel_(\d+)$/,
    (streams) => higher(`iperf-loopback.tcp-${streams}`, 'Mbit/s'),
  ],
  [
    /^iperf_server_address_localhost_\w+_test_udp_10000mbit_objective_parallel_1$/,
    () => higher('iperf-loopback.udp', 'Mbit/s'),
  ],
  [/^iperf_wan_direction_(download|upload)$/, (way) => ({ ...higher(`iperf-wan.${way}`, 'Mbit/s'), internet: true })],
  [/^node_web_tooling_runs_per_s$/, () => higher('web-tooling', 'runs/s')],
  [/^git_seconds$/, () => lower('git', 's')],
  [
    /^pgbench_scaling_factor_100_clients_50_mode_(read_only|read_write)(_average_latency|)$/,
    (mode, latency) =>
      latency ? lower(`pgbench.${hyphens(mode)}.latency`, 'ms') : higher(`pgbench.${hyphens(mode)}.tps`, 'TPS'),
  ],
  [/^pybench_milliseconds$/, () => lower('pybench', 'ms')],
  [/^sqlite_speedtest_seconds$/, () => lower('sqlite', 's')],
]

export function importedId(sourceId: string): string {
  return `imported.${
    sourceId
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') || 'unnamed'
  }`
}

/** These documents state no unit or direction, so an unknown metric's are read from its name where it tells. */
function unknown(sourceId: string): Identity {
  const unit = /milliseconds|latency|_ms$/.test(sourceId)
    ? 'ms'
    : /_seconds$/.test(sourceId)
      ? 's'
      : /^usd_/.test(sourceId)
        ? 'USD'
        : undefined
  const rate = /speed$|_per_s(ec)?$|_iops$/.test(sourceId)
  return {
    id: importedId(sourceId),
    unit: unit ?? (/_mbits_per_sec$/.test(sourceId) ? 'Mbit/s' : rate ? 'per second' : 'unknown'),
    better: rate ? 'higher' : 'lower',
    ...(/internet|_wan_|^network_(https|dns|download)_/.test(sourceId) && { internet: true }),
  }
}

export function identify(sourceId: string): Identity {
  for (const [pattern, make] of KNOWN) {
    const match = pattern.exec(sourceId)
    if (match) return make(...match.slice(1))
  }
  return unknown(sourceId)
}
