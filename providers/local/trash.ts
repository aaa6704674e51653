import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { startTimer, stopTimer } from '../../support/clock.ts'
import { HOST_ENV, ifMissing } from './host.ts'
import { REMOVE_FILES, Store } from './store.ts'

/** How long a teardown waits for files to go. */
const PATIENCE_MS = 5000

/** Holds the files of ended sandboxes that are slow to delete, such as a large node_modules. Those are no leak. */
export class Trash {
  readonly #store: Store

  constructor(stateDir: string) {
    this.#store = new Store(stateDir, 'trash')
  }

  /** Removes an entry. If that takes long, or the caller stops waiting, it is moved here and the removal goes on. */
  async remove(from: Store, id: string, signal: AbortSignal): Promise<void> {
    const patience = new AbortController()
    const timer = startTimer(() => patience.abort(), PATIENCE_MS)
    const waiting = AbortSignal.any([signal, patience.signal])
    try {
      await from.remove(id, waiting)
    } catch (error) {
      if (!waiting.aborted) throw error
      await this.#take(from.dirOf(id)).catch(ifMissing)
    } finally {
      stopTimer(timer)
    }
  }

  /** Finishes every removal, so that none uses the disk while a sandbox is timed. */
  async empty(signal: AbortSignal): Promise<void> {
    for (const id of await this.#store.ids()) await this.#store.remove(id, signal)
  }

  async #take(dir: string): Promise<void> {
    const target = this.#store.dirOf(randomUUID())
    await mkdir(join(target, '..'), { recursive: true, mode: 0o700 })
    await rename(dir, target)
    const options = { cwd: target, env: HOST_ENV, detached: true, stdio: 'ignore' } as const
    // It outlives the run. Should it fail, `empty` says why.
    spawn('/bin/sh', ['-c', `${REMOVE_FILES}; rm -rf "$0"`, target], options)
      .on('error', () => {})
      .unref()
  }
}
