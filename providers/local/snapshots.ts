import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { epochMs } from '../../support/clock.ts'
import type { SnapshotRequest } from '../contract.ts'
import { isAccessible, runOnHost } from './host.ts'
import { helperPrefix } from './namespaces.ts'
import type { Entry, Store } from './store.ts'

/**
 * The guest is paused so that the copy is of one moment. `kill -1` must reach only the sandbox: the first line
 * checks that the shell's parent is outside its PID namespace.
 */
const COPY = `[ "$PPID" = 0 ] || exit
kill -STOP -1
mkdir "$1" && cp -a --reflink=auto box/root box/upper "$1"
status=$?
kill -CONT -1
exit $status`

export async function takeSnapshot(snapshots: Store, source: Entry, request: SnapshotRequest): Promise<string> {
  const { name, labels, ttlMs, signal } = request
  signal.throwIfAborted()
  const prefix = await helperPrefix(source)
  const { dir } = await snapshots.add(name, { ...source.record, labels, expiresAt: epochMs() + ttlMs })
  try {
    // Two copies at once would pause each other. Neither is aborted, since that would leave the guest paused.
    await runOnHost(['flock', '-o', 'record.json', ...prefix, 'sh', '-c', COPY, 'sh', join(dir, 'box')], {
      cwd: source.dir,
    })
    signal.throwIfAborted()
    await writeFile(join(dir, 'complete'), '')
    return name
  } catch (error) {
    await snapshots.remove(name)
    signal.throwIfAborted()
    throw new Error(`local: cannot take a snapshot of ${source.id}: ${(error as Error).message}`)
  }
}

/** The folder to restore from. */
export async function snapshotFolder(snapshots: Store, id: string): Promise<string> {
  const dir = snapshots.dirOf(id)
  if (await isAccessible(join(dir, 'complete'))) return join(dir, 'box')
  throw new Error(`local: there is no finished snapshot ${id}.`)
}

/** A snapshot has no process to end it, so the next connection does. */
export async function removeExpired(snapshots: Store): Promise<void> {
  for (const id of await snapshots.ids()) {
    const entry = await snapshots.get(id)
    if (entry && entry.record.expiresAt < epochMs()) await snapshots.remove(id)
  }
}
