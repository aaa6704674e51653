import { startTimer, stopTimer } from '../../support/clock.ts'
import { messageOf } from '../../support/errors.ts'
import { ProviderError } from '../errors.ts'

const ATTEMPT_MS = 4000

interface Watch {
  calls: number
  timer?: NodeJS.Timeout
  held?: boolean
  failure?: unknown
}

/** Keeps a sandbox awake for the rest of its life, or only for now, as a request does. */
type Hold = (id: string, signal: AbortSignal) => Promise<'for life' | 'for now'>

/**
 * Blaxel freezes a sandbox about 15 s after its last connection, background work included. The process that prevents
 * this starts only once a command has run and the sandbox has fallen idle, so it is no part of a timed start.
 */
export class KeepAlive {
  readonly #watches = new Map<string, Watch>()
  readonly #idleMs: number
  readonly #hold: Hold

  constructor(idleMs: number, hold: Hold) {
    this.#idleMs = idleMs
    this.#hold = hold
  }

  async around<T>(id: string, command: () => Promise<T>): Promise<T> {
    const watch = this.#watches.get(id) ?? { calls: 0 }
    this.#watches.set(id, watch)
    stopTimer(watch.timer)
    watch.calls++
    try {
      const { failure } = watch
      watch.failure = undefined
      // Work that was frozen would be timed as slow work.
      if (failure) throw new ProviderError('other', `${id} could not be kept out of standby: ${messageOf(failure)}`)
      return await command()
    } finally {
      watch.calls--
      this.#startWhenIdle(id, watch)
    }
  }

  forget(id: string): void {
    stopTimer(this.#watches.get(id)?.timer)
    this.#watches.delete(id)
  }

  close(): void {
    for (const id of this.#watches.keys()) this.forget(id)
  }

  #startWhenIdle(id: string, watch: Watch): void {
    if (watch.calls > 0 || watch.held || this.#watches.get(id) !== watch) return
    watch.timer = startTimer(() => this.#start(id, watch), this.#idleMs).unref()
  }

  /** A second such process does no harm, so this one call is tried twice. */
  #start(id: string, watch: Watch): void {
    const attempt = (): ReturnType<Hold> => this.#hold(id, AbortSignal.timeout(ATTEMPT_MS))
    watch.held = true
    attempt()
      .catch(attempt)
      .then((held) => {
        watch.held = held === 'for life'
        this.#startWhenIdle(id, watch)
      })
      .catch((failure: unknown) => Object.assign(watch, { held: false, failure }))
  }
}
