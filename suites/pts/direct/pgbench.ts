import type { Engine, Outcome, SuiteSandbox } from '../contract.ts'
import { eachCase, runPasses } from '../passes.ts'
import { withCluster } from './pgbench-cluster.ts'
import { readPgbench } from './pgbench-report.ts'

const CLIENTS = 50
const SHARED = `--protocol=prepared -c ${CLIENTS} -n -r`
/** `-T` takes whole seconds only, so the quick profile counts transactions. */
const CASES = {
  'read-only': { quick: `${SHARED} -S -t 200`, full: `${SHARED} -S -T 120` },
  'read-write': { quick: `${SHARED} -t 10`, full: `${SHARED} -T 120` },
}
const SERVER = {
  quick: { scale: 1, maxConnections: 100, sharedBuffers: '128MB' },
  full: { scale: 100, maxConnections: 6000, sharedBuffers: 'a quarter of memory, at most 8192MB' },
}
const QUICK_CASE_MS = 1200

/** A container's own limits count, where they are below the host's figures. */
async function resources({ sandbox }: SuiteSandbox): Promise<{ threads: number; buffersMiB: number }> {
  const { stdout } = await sandbox.run(`nproc; awk '/^MemTotal/ { print $2 }' /proc/meminfo
cd /sys/fs/cgroup; echo $(cat memory.max || cat memory/memory.limit_in_bytes)
echo $(cat cpu.max || cat cpu/cpu.cfs_quota_us cpu/cpu.cfs_period_us)`)
  const [cores, totalKiB, limit, share = ''] = stdout.split('\n')
  const [quota = 0, period = 0] = share.split(' ').map(Number)
  const least = (...values: number[]): number => Math.min(...values.filter((value) => value > 0))
  return {
    threads: Math.ceil(least(Number(cores), quota / period, CLIENTS)),
    buffersMiB: Math.floor(least(Number(totalKiB) / 1024 / 4, Number(limit) / 2 ** 20 / 4, 8192)),
  }
}

export const direct: Engine<keyof typeof CASES> = (cases, profile) => ({
  metrics: cases.flatMap((name) => [`pts.pgbench.${name}.tps`, `pts.pgbench.${name}.latency`]),
  tools: ['postgresql'],
  measure: (suiteSandbox) =>
    withCluster(suiteSandbox, async ({ parent, elsewhere, run, serve }) => {
      const server = SERVER[profile]
      const version = /\d+(\.\d+)*/.exec((await run('postgres --version')).stdout)?.[0]
      const { threads, buffersMiB } = await resources(suiteSandbox)
      const sharedBuffers = profile === 'full' ? `${buffersMiB}MB` : server.sharedBuffers

      const loaded = <T>(body: () => Promise<T>): Promise<T> =>
        serve(`-c max_connections=${server.maxConnections} -c shared_buffers=${sharedBuffers}`, async () => {
          await run(`pgbench -i -s ${server.scale} -n -q`)
          return body()
        })

      const measureAll = (): Promise<Outcome> =>
        eachCase(cases, (name) => {
          const workload = {
            tool: 'pgbench',
            version,
            arguments: CASES[name][profile],
            ...server,
            ...(elsewhere && { disk: parent }),
          }
          const notes = { threads, sharedBuffers, dataUnder: parent }
          const measure = async (): Promise<number[]> => {
            const { stdout, stderr } = await run(`pgbench ${workload.arguments} -j ${threads}`)
            const { tps, latencyMs } = readPgbench(`${stdout}\n${stderr}`)
            return [tps, latencyMs]
          }
          return runPasses(suiteSandbox, {
            scheduled: 2,
            quickMs: QUICK_CASE_MS,
            metrics: [
              { id: `pts.pgbench.${name}.tps`, unit: 'TPS', better: 'higher', workload, notes },
              { id: `pts.pgbench.${name}.latency`, unit: 'ms', better: 'lower', workload, notes },
            ],
            pass: profile === 'full' ? () => loaded(measure) : measure,
          })
        })

      // The full profile starts and loads the server for every pass, and the quick one does so once.
      return profile === 'full' ? measureAll() : loaded(measureAll)
    }),
})
