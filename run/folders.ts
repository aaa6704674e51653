import { randomBytes } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stateDir } from '../cleanup/runs.ts'
import { messageOf } from '../support/errors.ts'
import { UsageError } from '../support/usage-error.ts'

/** About what a run writes. */
const ROOM_BYTES = 1024 * 1024

function expectRoom(folder: string, what: string, setting: string): void {
  const probe = join(folder, `.probe-${randomBytes(4).toString('hex')}`)
  try {
    mkdirSync(folder, { recursive: true })
    try {
      writeFileSync(probe, Buffer.alloc(ROOM_BYTES))
    } finally {
      rmSync(probe, { force: true })
    }
  } catch (error) {
    throw new UsageError(`Cannot write ${what} in ${folder}: ${messageOf(error)}. Make room there, or set ${setting}.`)
  }
}

/** Fails before any money is spent if the run's records could not be kept. */
export function checkFolders(resultsDir: string): void {
  expectRoom(resultsDir, 'results', 'SANDBOX_BENCH_RESULTS_DIR')
  expectRoom(stateDir(), 'the ledger', 'SANDBOX_BENCH_STATE_DIR')
}

/** A new folder for a run. One that shares its id with another, as shards may, gets a numbered one. */
export function claimFolder(resultsDir: string, id: string): string {
  // A merged run's id comes from a file.
  const runId = id
    .replace(/[^\w-]+/g, '-')
    .replace(/^(latest|baselines|history|)$/, 'run')
    .slice(0, 100)
  mkdirSync(resultsDir, { recursive: true })
  for (let number = 1; ; number++) {
    const folder = join(resultsDir, number === 1 ? runId : `${runId}.${number}`)
    try {
      mkdirSync(folder)
      return folder
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}
