import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { readRun, runFile, unfitAsBaseline } from '../run/stored-runs.ts'
import { print } from '../support/terminal.ts'
import { readTextFile } from '../support/text-file.ts'
import { UsageError } from '../support/usage-error.ts'
import { type GlobalFlags, readOptionsIfAny } from './config.ts'
import { writeOutput } from './output.ts'

/** Copies the run as it is, so that fields from a later release survive. */
export default async function baseline(given: string | undefined, flags: GlobalFlags): Promise<boolean> {
  const { resultsDir, baselinesDir } = await readOptionsIfAny(flags)
  const file = runFile(given ?? join(resultsDir, 'latest/run.json'))
  const run = readRun(file)
  const unfit = unfitAsBaseline(run)
  if (unfit) throw new UsageError(`${file} cannot be a baseline: ${unfit}.`)

  const content = readTextFile(file)
  const target = join(baselinesDir, `${run.runId.replace(/[^\w-]+/g, '-').slice(0, 100)}.json`)
  if (!existsSync(target)) writeOutput(target, content, [])
  else if (readTextFile(target) !== content) throw new UsageError(`${target} already holds another run with this id.`)
  print(
    `${relative('.', target)} is now a baseline. Commit it.${run.passed === false ? ' Note that this run failed.' : ''}`,
  )
  return true
}
