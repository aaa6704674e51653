import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { homedir, hostname } from 'node:os'
import { join, resolve } from 'node:path'
import type { Ownership } from '../providers/labels.ts'
import { isRunning, type ProcessRecord, recordProcess } from './processes.ts'

/** A run's folder of ledgers on this host. It is removed once nothing that it records may still exist. */
export interface RunRecord extends Ownership, ProcessRecord {
  dir: string
  /** Where the pid has its meaning. A home folder may be shared between machines and containers. */
  machine: string
  /** The project's folder. */
  root?: string
  reaper?: ProcessRecord
  /** The run is over, though its runner may live on, as in watch mode. */
  ended?: boolean
}

export function stateDir(): string {
  const base = process.env.XDG_STATE_HOME || join(homedir(), '.local/state')
  return resolve(process.env.SANDBOX_BENCH_STATE_DIR || join(base, 'vitest-sandbox-bench'))
}

function thisMachine(): string {
  return `${hostname()} ${existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : ''}`
}

export function ledgerPath({ dir }: Pick<RunRecord, 'dir'>, provider: string): string {
  return join(dir, `${provider}.ledger`)
}

/** By a rename, so that a full disk leaves the earlier record whole. */
export function saveRun(record: RunRecord): void {
  const draft = join(record.dir, `runner.${process.pid}`)
  mkdirSync(record.dir, { recursive: true, mode: 0o700 })
  writeFileSync(draft, JSON.stringify(record))
  renameSync(draft, join(record.dir, 'runner.json'))
}

export function registerRun(ownership: Ownership, providers: string[]): RunRecord {
  const dir = join(stateDir(), 'runs', ownership.owner)
  const record = { ...ownership, dir, ...recordProcess(process.pid), machine: thisMachine() }
  saveRun(record)
  for (const provider of providers) writeFileSync(ledgerPath(record, provider), '', { mode: 0o600 })
  return record
}

export function knownRuns(): RunRecord[] {
  const runs = join(stateDir(), 'runs')
  return (existsSync(runs) ? readdirSync(runs) : []).flatMap((name) => {
    try {
      return [
        { ...(JSON.parse(readFileSync(join(runs, name, 'runner.json'), 'utf8')) as RunRecord), dir: join(runs, name) },
      ]
    } catch {
      // It is being written or removed.
      return []
    }
  })
}

export function providersOf({ dir }: RunRecord): string[] {
  return readdirSync(dir).flatMap((name) => /^(.+)\.ledger$/.exec(name)?.[1] ?? [])
}

export function runnerState(run: RunRecord): 'alive' | 'dead' | 'elsewhere' {
  if (run.machine !== thisMachine()) return 'elsewhere'
  return !run.ended && isRunning(run) ? 'alive' : 'dead'
}

export function forgetRun({ dir }: RunRecord): void {
  rmSync(dir, { recursive: true, force: true })
}
