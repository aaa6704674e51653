import { existsSync, readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { type RunRecord, runnerState } from '../cleanup/runs.ts'
import { readJournal } from '../run/journal.ts'
import { recoverReports } from '../run/partial-reports.ts'
import { print } from '../support/terminal.ts'
import { UsageError } from '../support/usage-error.ts'
import { type GlobalFlags, readOptions } from './config.ts'

/** The runs that are writing to the results folder. They may keep their ledgers in another state folder. */
export function runsGoingIn(resultsDir: string): RunRecord[] {
  return (existsSync(resultsDir) ? readdirSync(resultsDir) : [])
    .flatMap((name) => readJournal(join(resultsDir, name))?.start.runner ?? [])
    .filter((runner) => runnerState(runner) === 'alive')
}

/** Writes the reports of each run that died with its journal open, and returns how many there were. */
export function recoverRuns(resultsDir: string, runId?: string): number {
  let recovered = 0
  for (const name of existsSync(resultsDir) ? readdirSync(resultsDir).sort() : []) {
    const folder = join(resultsDir, name)
    const start = readJournal(folder)?.start
    if (!start || (runId && start.header.runId !== runId)) continue
    // A folder from another machine is taken for dead only when it is asked for by name.
    const runner = runnerState(start.runner)
    if (runner === 'alive' || (runner === 'elsewhere' && !runId)) {
      print(`${name}: ${runner === 'alive' ? 'still going' : 'from another machine; name it to recover it'}`)
      continue
    }
    recoverReports(folder)
    print(`${name}: recovered as a partial run, in ${relative('.', folder)}`)
    recovered++
  }
  return recovered
}

export default async function recover(runId: string | undefined, flags: GlobalFlags): Promise<boolean> {
  const { resultsDir } = await readOptions(flags)
  if (runId && !existsSync(join(resultsDir, runId))) throw new UsageError(`There is no run ${runId} in ${resultsDir}.`)
  if (recoverRuns(resultsDir, runId) === 0) print('No run needs recovering.')
  return true
}
