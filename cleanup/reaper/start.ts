import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { ProviderEntry } from '../../providers/entry.ts'
import { ownModule } from '../../support/code-root.ts'
import { type ProcessRecord, recordProcess } from '../processes.ts'
import type { RunRecord } from '../runs.ts'

export interface ReaperJob {
  runner: RunRecord
  /** The run's results folder. */
  folder: string
  root: string
  entries: ProviderEntry[]
  createTimeoutMs: number
  teardownTimeoutMs: number
}

/** The reaper's word that it has loaded a provider, or why it could not. */
export interface Readiness {
  name: string
  problem?: string
}

/** Not its standard output, to which a provider's module may print. */
export const READINESS_FD = 3

export interface Reaper {
  process: ProcessRecord
  /** Resolves once it has loaded this provider, or to why it never will. */
  ready(name: string): Promise<string | undefined>
  /** Sets it to work now, as the runner's death would. */
  release(): void
  /** Ends it, since nothing is left. */
  dismiss(): void
}

function readinessFrom(input: Socket, names: string[]): Reaper['ready'] {
  const waiting = new Map(names.map((name) => [name, Promise.withResolvers<string | undefined>()]))
  createInterface({ input })
    .on('line', (line) => {
      const { name, problem } = JSON.parse(line) as Readiness
      waiting.get(name)?.resolve(problem)
    })
    .on('error', () => undefined)
  input.on('close', () => {
    for (const { resolve } of waiting.values()) resolve('its process ended')
  })
  return async (name) => waiting.get(name)?.promise
}

/**
 * The reaper has its own session, so no signal to the runner's group reaches it. It gets its job down a pipe and
 * its keys from the environment, never from disk, and learns of the runner's death when the pipe closes.
 */
export async function startReaper(job: ReaperJob): Promise<Reaper> {
  const reaper = spawn(process.execPath, [ownModule('run/reaper-main'), job.runner.runId], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
  })
  await once(reaper, 'spawn')
  const record = recordProcess(reaper.pid as number)
  const [pipe, replies] = [reaper.stdin as Socket, reaper.stdio[READINESS_FD] as Socket]
  const names = job.entries.map(({ name }) => name)
  const ready = readinessFrom(replies, names)
  // A reaper that someone has killed is no reason to stop the run, whose own teardown still works.
  pipe.on('error', () => undefined)
  const sent: ReaperJob = { ...job, runner: { ...job.runner, reaper: record } }
  await new Promise((written) => pipe.write(`${JSON.stringify(sent)}\n`, written))
  for (const handle of [reaper, pipe, replies]) handle.unref()
  // A provider's module may have a handler for a gentler signal.
  return { process: record, ready, release: () => void pipe.end(), dismiss: () => void reaper.kill('SIGKILL') }
}
