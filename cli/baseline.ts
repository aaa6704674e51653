import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, relative } from 'node:path'
import type { Options } from '../config/options.ts'
import { HistoryBranch } from '../run/history-branch.ts'
import {
  fileStem,
  readRun,
  runFile,
  runFilesIn,
  storedText,
  unfitAsBaseline,
  unfitAsRecord,
} from '../run/stored-runs.ts'
import { messageOf } from '../support/errors.ts'
import { print } from '../support/terminal.ts'
import { readTextFile } from '../support/text-file.ts'
import { UsageError } from '../support/usage-error.ts'
import { type GlobalFlags, readOptionsIfAny } from './config.ts'
import { writeOutput } from './output.ts'

/** Of runs that share an id, the last is the merged one, or the latest. */
function newest(files: string[], id: string): string | undefined {
  const runs = files.map((file) => ({ file, run: readRun(file) })).filter(({ run }) => run.runId === id)
  const dayOf = ({ run }: (typeof runs)[number]): string => run.startedAt?.slice(0, 10) ?? ''
  return runs.sort((a, b) => dayOf(a).localeCompare(dayOf(b)) || a.run.providers.length - b.run.providers.length).at(-1)
    ?.file
}

/** A run by its id: among the results, in the history, or else in the history's branch, where a night in CI is. */
function locate(id: string, { resultsDir, historyDir, root }: Options, spare: string): string {
  const stem = fileStem(id)
  const isNamed = (path: string): boolean => basename(path).split('.').includes(stem)
  const folders = Array.from({ length: 100 }, (_unused, index) =>
    join(resultsDir, index ? `${stem}.${index + 1}` : stem),
  )
  const stored = historyDir && existsSync(historyDir) ? runFilesIn(historyDir).filter(isNamed) : []
  const local = newest([...stored, ...folders.map((folder) => join(folder, 'run.json')).filter(existsSync)], id)
  if (local) return local
  const absent = `${id} does not exist, and is the id of no run in ${relative('.', resultsDir)}`
  let pulled: string[]
  try {
    pulled = /^[\w-]+$/.test(id) ? new HistoryBranch(root).pull(spare, isNamed) : []
  } catch (error) {
    throw new UsageError(`${absent}. ${messageOf(error)}`)
  }
  const remote = newest(pulled, id)
  if (!remote)
    throw new UsageError(
      `${absent} or in the history. For a run in CI that was not kept, name the folder of its artifact.`,
    )
  return remote
}

/** Copies the run as it is, so that fields from a later release survive. */
function promote(file: string, name: string, { baselinesDir }: Options): void {
  const run = readRun(file)
  const unfit = unfitAsRecord(run) ?? unfitAsBaseline(run)
  if (unfit) throw new UsageError(`${name} cannot be a baseline: ${unfit}.`)
  const target = join(baselinesDir, `${fileStem(run.runId)}.json`)
  if (!existsSync(target)) writeOutput(target, storedText(file), [])
  else if (readTextFile(target) !== storedText(file) && (!run.startedAt || readRun(target).startedAt !== run.startedAt))
    throw new UsageError(`${target} already holds another run with this id.`)
  const failed = run.providers.some(({ tests = [] }) => tests.some(({ outcome }) => outcome === 'failed'))
  print(
    `${relative('.', target)} is now a baseline. Commit it.${failed ? ' Note that a test of this run failed.' : ''}`,
  )
}

export default async function baseline(given: string | undefined, flags: GlobalFlags): Promise<boolean> {
  const options = await readOptionsIfAny(flags)
  const path = given ?? join(options.resultsDir, 'latest/run.json')
  const spare = mkdtempSync(join(tmpdir(), 'sandbox-bench-'))
  try {
    if (given && !existsSync(given)) promote(locate(given, options, spare), given, options)
    else promote(runFile(path), runFile(path), options)
  } finally {
    rmSync(spare, { recursive: true })
  }
  return true
}
