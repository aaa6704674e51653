import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Options } from '../config/options.ts'
import { addToHistory, unfitAsHistory } from '../run/history.ts'
import { HistoryBranch } from '../run/history-branch.ts'
import { filesAt, readRun, runFile } from '../run/stored-runs.ts'
import { print } from '../support/terminal.ts'
import { UsageError } from '../support/usage-error.ts'
import { type GlobalFlags, readOptionsIfAny } from './config.ts'

const runs = (count: number): string => `${count} run${count === 1 ? '' : 's'}`

/** All are checked before any is added. */
function add(paths: string[], folder: string, { resultsDir }: Options): string {
  const files = (paths.length > 0 ? paths : [join(resultsDir, 'latest/run.json')]).flatMap(filesAt)
  for (const file of files) {
    const unfit = unfitAsHistory(readRun(file))
    if (unfit) throw new UsageError(`${runFile(file)} cannot go in the history: ${unfit}.`)
  }
  const added = files.filter((file) => addToHistory(readRun(file), folder).added).length
  const known = files.length > added ? `, which had the other ${files.length - added} already` : ''
  return `Added ${runs(added)} to ${relative('.', folder)}${known}.`
}

export default async function history(action: string, paths: string[], flags: GlobalFlags): Promise<boolean> {
  const options = await readOptionsIfAny(flags)
  const { historyDir: folder, root } = options
  if (!folder) throw new UsageError('The history is switched off, by `historyDir` or SANDBOX_BENCH_HISTORY_DIR.')
  if (action === 'add') {
    print(add(paths, folder, options))
    return true
  }
  if (paths.length > 0) throw new UsageError(`history ${action} takes no runs.`)
  const branch = new HistoryBranch(root)
  if (action === 'pull')
    print(`Pulled ${runs(branch.pull(folder).length)} from ${branch.name} into ${relative('.', folder)}.`)
  else if (existsSync(folder)) print(`Pushed ${runs(await branch.push(folder))} to ${branch.name}.`)
  else throw new UsageError(`${folder} does not exist. Start it with \`sandbox-bench history add\`.`)
  return true
}
