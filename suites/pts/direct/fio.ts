import { sh } from '../../../support/quoting.ts'
import { randomValue } from '../../../support/random-value.ts'
import type { Engine, SuiteSandbox } from '../contract.ts'
import { eachCase, runPasses } from '../passes.ts'
import { readFio } from './fio-report.ts'
import { versionOf } from './io-version.ts'

const CASES = {
  'seq-read': { direction: 'read', pattern: '--rw=read --bs=1m' },
  'seq-write': { direction: 'write', pattern: '--rw=write --bs=1m' },
  'rand-read': { direction: 'read', pattern: '--rw=randread --bs=4k' },
  'rand-write': { direction: 'write', pattern: '--rw=randwrite --bs=4k' },
} as const

const SHARED =
  '--ioengine=libaio --iodepth=64 --numjobs=1 --time_based --group_reporting=1 --disk_util=0 ' +
  '--clat_percentiles=0 --disable_lat=1 --disable_clat=1 --disable_slat=1'
const LENGTH = { quick: '--size=64m --runtime=200ms', full: '--size=1g --startdelay=20 --ramp_time=5 --runtime=60' }
const QUICK_CASE_MS = 1000
const BUFFERED = 'The file system refuses O_DIRECT, so fio ran through the page cache: see the -buffered metrics.'
const MIB = 2 ** 20

/** Runs a command on a new file in the working directory, and deletes the file. */
const onFreshFile = (command: string): string =>
  `${sh`file=${`fio-${randomValue()}`}`}; ${command}; code=$?; rm -f "$file"; exit $code`

/** Not every dd knows `oflag`, so fio has the last word. A write that fails both ways says nothing about O_DIRECT. */
async function takesDirectIo(suiteSandbox: SuiteSandbox): Promise<boolean> {
  const write = 'fio --name=probe --filename="$file" --rw=write --bs=4k --size=4k'
  const direct = `dd if=/dev/zero of="$file" bs=4096 count=1 oflag=direct || ${write} --direct=1`
  if ((await suiteSandbox.exec(onFreshFile(direct))).exitCode === 0) return true
  await suiteSandbox.run(onFreshFile(write))
  return false
}

const idsOf = (cases: readonly string[]): string[] =>
  cases.flatMap((name) => [`pts.fio.${name}.bandwidth`, `pts.fio.${name}.iops`])

export const direct: Engine<keyof typeof CASES> = (cases, profile) => ({
  metrics: idsOf(cases),
  tools: ['fio'],
  async measure(suiteSandbox) {
    const version = await versionOf(suiteSandbox, 'fio')
    const unbuffered = await takesDirectIo(suiteSandbox)
    const { readings, failures = [] } = await eachCase(cases, (name) => {
      const { direction, pattern } = CASES[name]
      const args = `${pattern} --direct=${Number(unbuffered)} ${LENGTH[profile]} ${SHARED}`
      const id = `pts.fio.${name}${unbuffered ? '' : '-buffered'}`
      const shared = { better: 'higher', workload: { tool: 'fio', version, arguments: args } } as const
      return runPasses(suiteSandbox, {
        scheduled: 2,
        quickMs: QUICK_CASE_MS,
        metrics: [
          { id: `${id}.bandwidth`, unit: 'MiB/s', ...shared },
          { id: `${id}.iops`, unit: 'IOPS', ...shared },
        ],
        async pass() {
          const { stdout } = await suiteSandbox.run(
            onFreshFile(`fio --name=test --filename="$file" --output-format=json ${args}`),
          )
          const { bytesPerSecond, iops } = readFio(stdout, direction)
          return [bytesPerSecond / MIB, iops]
        },
      })
    })
    return { readings, failures: unbuffered ? failures : [...failures, { metrics: idsOf(cases), reason: BUFFERED }] }
  },
})
