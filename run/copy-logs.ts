import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { LOG_NAME, LOGS, logsOf } from '../analysis/logs.ts'
import type { RunDocument } from '../analysis/run-document.ts'

/** Puts the logs that a run points to beside its reports in `target`, from whichever of the folders has each. */
export function copyLogs(run: RunDocument, folders: string[], target: string): void {
  for (const log of logsOf(run)) {
    const source = folders.map((folder) => join(folder, log)).find((path) => existsSync(path))
    if (!source || existsSync(join(target, log))) continue
    mkdirSync(join(target, LOGS), { recursive: true })
    copyFileSync(source, join(target, log))
  }
}

/** Removes the copies of other runs' logs, and no file of the user's. */
export function removeOtherLogs(run: RunDocument, folder: string): void {
  const own = logsOf(run)
  for (const name of existsSync(join(folder, LOGS)) ? readdirSync(join(folder, LOGS)) : []) {
    if (LOG_NAME.test(name) && !own.includes(`${LOGS}/${name}`)) rmSync(join(folder, LOGS, name), { force: true })
  }
}
