import { pathToFileURL } from 'node:url'
import { relay, whyRelayed } from '../../../fixtures/downloads/relay.ts'
import { sh } from '../../../support/quoting.ts'
import { tail } from '../../../support/text.ts'
import type { Engine, SuiteSandbox } from '../contract.ts'
import { runPasses } from '../passes.ts'
import { prepareDownload } from './cpu-downloads.ts'

const ID = 'pts.sqlite'
const SIZES = { quick: { size: 10, scheduled: 2 }, full: { size: 1000, scheduled: 3 } }

export interface Archive {
  url: string
  sha256: string
}

const PINNED: Archive = {
  url: 'http://www.phoronix-test-suite.com/benchmark-files/sqlite-330-for-speedtest.tar.gz',
  sha256: '7ce167db515e3ea48681a2cbcf62f454cdaa181a25b376d4123f532cfbe3e510',
}

/** Reads a report that ran to its end: the integrity check is among the last steps. */
export function readSpeedtest(output: string): { version: string; seconds: number } {
  const version = /^-- Speedtest1 for SQLite (\S+)/m.exec(output)?.[1]
  const seconds = Number(/^\s*TOTAL\.+\s*(\d+\.\d+)s\s*$/m.exec(output)?.[1])
  if (version && seconds > 0 && /PRAGMA integrity_check\.+\s*\d/.test(output)) return { version, seconds }
  throw new Error(`speedtest1 printed no complete report: ${tail(output) || '(no output)'}`)
}

/** A shell line that builds `speedtest1-source/sqlite/speedtest1`, and unpacks nothing unless the checksum matches. */
export function buildCommand({ url, sha256 }: Archive): string {
  return sh`mkdir speedtest1-source && cd speedtest1-source && curl -fsSL --retry 2 -o source.tar.gz ${url} &&
echo ${`${sha256}  source.tar.gz`} | sha256sum -c - && tar -xozf source.tar.gz && cd sqlite &&
./configure && make speedtest1`
}

/** The archive, at an address that the sandbox can read. */
export async function withinReach(
  { sandbox }: Pick<SuiteSandbox, 'sandbox'>,
  archive: Archive,
  blocked: string | undefined,
): Promise<Archive> {
  if (!blocked) return archive
  const path = `${(await sandbox.run('pwd')).stdout.trim()}/speedtest1.tar.gz`
  await relay(sandbox, [{ ...archive, path }], blocked)
  return { ...archive, url: pathToFileURL(path).href }
}

async function obtain(suiteSandbox: SuiteSandbox): Promise<{ program: string; build: 'image' | 'archive' }> {
  const found = await suiteSandbox.sandbox.exec('PATH="$PATH:/opt/speedtest1/bin"; command -v speedtest1', {
    env: suiteSandbox.env,
  })
  if (found.exitCode === 0) return { program: found.stdout.trim(), build: 'image' }
  const missing = 'The sandbox has no speedtest1 (Debian: test/speedtest1.c in the source package sqlite3).'
  // SQLite's build joins its source files with a Tcl script.
  const env = await prepareDownload(suiteSandbox, missing, ['cc', 'make', 'curl', 'tclsh'])
  const archive = await withinReach(suiteSandbox, PINNED, await whyRelayed(PINNED.url))
  await suiteSandbox.run(buildCommand(archive), { env })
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
