import { sh } from '../../../support/quoting.ts'
import { tail } from '../../../support/text.ts'
import type { Engine, SuiteSandbox } from '../contract.ts'
import { deliver } from '../downloads/deliver.ts'
import { SOURCES } from '../downloads/pins.ts'
import { runPasses } from '../passes.ts'
import { prepareDownload } from './cpu-downloads.ts'

const ID = 'pts.sqlite'
const SIZES = { quick: { size: 10, scheduled: 2 }, full: { size: 1000, scheduled: 3 } }

/** Reads a report that ran to its end: the integrity check is among the last steps. */
export function readSpeedtest(output: string): { version: string; seconds: number } {
  const version = /^-- Speedtest1 for SQLite (\S+)/m.exec(output)?.[1]
  const seconds = Number(/^\s*TOTAL\.+\s*(\d+\.\d+)s\s*$/m.exec(output)?.[1])
  if (version && seconds > 0 && /PRAGMA integrity_check\.+\s*\d/.test(output)) return { version, seconds }
  throw new Error(`speedtest1 printed no complete report: ${tail(output) || '(no output)'}`)
}

async function obtain(suiteSandbox: SuiteSandbox): Promise<{ program: string; build: 'image' | 'archive' }> {
  const found = await suiteSandbox.sandbox.exec('PATH="$PATH:/opt/speedtest1/bin"; command -v speedtest1', {
    env: suiteSandbox.env,
  })
  if (found.exitCode === 0) return { program: found.stdout.trim(), build: 'image' }
  const missing = 'The sandbox has no speedtest1 (Debian: test/speedtest1.c in the source package sqlite3).'
  // SQLite's build joins its source files with a Tcl script.
  const env = await prepareDownload(suiteSandbox, missing, ['cc', 'make', 'tclsh'])
  await deliver(suiteSandbox.sandbox, { suite: 'sqlite', files: [SOURCES.sqlite], into: 'speedtest1-source' })
  const build = sh`tar -xozf ${SOURCES.sqlite.name} && cd sqlite && ./configure && make speedtest1`
  await suiteSandbox.run(build, { cwd: 'speedtest1-source', env })
  return { program: 'speedtest1-source/sqlite/speedtest1', build: 'archive' }
}

export const direct: Engine<'all'> = (_cases, profile) => ({
  metrics: [ID],
  tools: [],
  async measure(suiteSandbox) {
    const { size, scheduled } = SIZES[profile]
    const { program, build } = await obtain(suiteSandbox)
    // Only a report names the version in every release.
    const { version } = readSpeedtest((await suiteSandbox.run(sh`${program} --size 2`)).stdout)
    const args = ['--multithread', '--size', String(size)]
    return runPasses(suiteSandbox, {
      metrics: [{ id: ID, unit: 's', better: 'lower', workload: { version, build, arguments: args.join(' ') } }],
      scheduled,
      async pass() {
        const { stdout } = await suiteSandbox.run(sh`${program} ${args}`)
        if (!stdout.includes(` ${size * 500} INSERTs`)) throw new Error(`speedtest1 did not run at size ${size}.`)
        return [readSpeedtest(stdout).seconds]
      },
    })
  },
})
