import { hash } from 'node:crypto'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import writeFileAtomic from 'write-file-atomic'
import { compactRun } from '../analysis/compact.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import { safeRun } from '../analysis/safe-run.ts'
import { messageOf } from '../support/errors.ts'
import { UsageError } from '../support/usage-error.ts'
import { fileStem, unfitAsRecord } from './stored-runs.ts'

/** Why a run has no place in a history, if it has none. A red or a partial night has one. */
export function unfitAsHistory(run: RunDocument): string | undefined {
  const tried = run.providers.some(
    ({ metrics, gaps }) => metrics.length > 0 || gaps.some(({ outcome }) => outcome === 'failed'),
  )
  return unfitAsRecord(run) ?? (tried ? undefined : 'it measured nothing')
}

/** A file for each run, so that two jobs never write the same one. Those of one run id differ in start or providers. */
function nameOf({ runId, startedAt, providers }: RunDocument): string {
  const which = hash('sha256', JSON.stringify([runId, startedAt, providers.map(({ id }) => id)])).slice(0, 6)
  return `${fileStem(startedAt?.slice(0, 10) ?? 'undated')}.${fileStem(runId)}.${which}.json.gz`
}

/** Returns the run's file, and whether it is new. */
export function addToHistory(run: RunDocument, folder: string): { path: string; added: boolean } {
  const path = join(folder, nameOf(run))
  if (existsSync(path)) return { path, added: false }
  try {
    mkdirSync(folder, { recursive: true })
    writeFileAtomic.sync(path, gzipSync(JSON.stringify(compactRun(safeRun(run))), { level: 9 }))
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`)
  }
  return { path, added: true }
}
