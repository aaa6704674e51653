import { spawn } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { epochMs } from '../../support/clock.ts'
import { HOST_ENV, ifMissing, killGroup } from './host.ts'
import { findProcess, type HostProcess, waitUntil } from './processes.ts'
import { type Entry, REMOVE_FILES } from './store.ts'

/** Run in an entry's folder once its processes are told to end. It retries, since they may write a moment longer. */
export const REMOVE_ENTRY = `for try in 1 2 3 4 5; do { ${REMOVE_FILES}; } && rm -rf "$PWD" && break; sleep 1; done`

/** The last argument of the host processes that belong to a sandbox. */
export function tagOf({ record }: Entry): string {
  return `sandbox-bench:${record.token}`
}

export function isTagged(found: HostProcess | undefined, entry: Entry): found is HostProcess {
  return found?.args.startsWith('/bin/sh ') === true && found.args.endsWith(` ${tagOf(entry)}`)
}

export function secondsLeft({ record }: Entry): string {
  return (Math.max(record.expiresAt - epochMs(), 0) / 1000).toFixed(3)
}

/**
 * Starts the detached shell that owns a sandbox and ends it when its lifetime is over.
 * The script prints `1` when the sandbox is ready, or anything else when it has failed.
 */
export async function startSupervisor(entry: Entry, script: string, signal: AbortSignal): Promise<void> {
  // It writes its pid before it looks for `ending`, and a destroy does the reverse, so one always sees the other.
  const preamble = 'exec 2>log; umask 022; echo $$ >pid && [ ! -e ending ] && [ -e record.json ] || exit'
  await writeFile(join(entry.dir, 'supervisor.sh'), `${preamble}\n${script}\n`)
  signal.throwIfAborted()
  const child = spawn('/bin/sh', ['supervisor.sh', tagOf(entry)], {
    cwd: entry.dir,
    env: HOST_ENV,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const { promise, resolve, reject } = Promise.withResolvers<boolean>()
  const abort = (): void => reject(signal.reason)
  signal.addEventListener('abort', abort)
  child.on('error', reject).on('exit', () => resolve(false))
  child.stdout?.once('data', (reply: Buffer) => resolve(reply.toString().startsWith('1')))
  try {
    if (await promise) return
  } finally {
    signal.removeEventListener('abort', abort)
    child.stdout?.destroy()
    child.unref()
  }
  const log = await readFile(join(entry.dir, 'log'), 'utf8').catch(ifMissing)
  throw new Error(log?.trim().replace(/\s*\n\s*/g, ' ') || 'it ended before it was ready')
}

export async function findSupervisor(entry: Entry): Promise<HostProcess | undefined> {
  const pid = Number(await readFile(join(entry.dir, 'pid'), 'utf8').catch(ifMissing))
  const found = pid > 1 ? await findProcess(pid) : undefined
  return isTagged(found, entry) ? found : undefined
}

/** Ends the supervisor's process group, and keeps one that has not started yet from starting. */
export async function stopSupervisor(entry: Entry, signal: AbortSignal): Promise<void> {
  await writeFile(join(entry.dir, 'ending'), '').catch(ifMissing)
  const supervisor = await findSupervisor(entry)
  if (!supervisor) return
  killGroup(supervisor.pid)
  await waitUntil(async () => !(await findSupervisor(entry)), signal)
}
