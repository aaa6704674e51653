import { existsSync } from 'node:fs'
import type { Resource } from '../analysis/evidence.ts'
import { Ledger, unlisted } from '../cleanup/ledger.ts'
import { ledgerPath, type RunRecord } from '../cleanup/runs.ts'
import { assembleRun } from './assemble.ts'
import { extraEntriesOf } from './extra-accounts.ts'
import { closeJournal, readJournal } from './journal.ts'
import { writeLateReports } from './write-reports.ts'

function resourcesOf(runner: RunRecord, provider: string): Resource[] {
  const path = ledgerPath(runner, provider)
  if (!existsSync(path)) return [unlisted(runner.runId, 'its ledger is not on this machine')]
  const extra = extraEntriesOf({ name: provider, kind: '', options: {} }).filter(({ internal }) => !internal)
  const paths = [path, ...extra.map(({ name }) => ledgerPath(runner, name)).filter(existsSync)]
  return paths.flatMap((each) => new Ledger(each).resources())
}

/** Writes the reports of a run that has not ended, from its journal. */
export function writePartial(folder: string): void {
  const journal = readJournal(folder)
  if (!journal) return
  const { header, runner } = journal.start
  const resources = Object.fromEntries(header.providers.map(({ id }) => [id, resourcesOf(runner, id)]))
  writeLateReports(assembleRun({ ...journal, header, resources, checks: [], interrupted: true }), folder)
}

/** Ends a run that will never end by itself. It is synchronous, so that it can run as the process exits. */
export function recoverReports(folder: string): void {
  writePartial(folder)
  closeJournal(folder)
}
