import { startTimer, stopTimer } from './clock.ts'

/** Timers overflow past this and fire at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** The call was given up on, and may still be under way. */
export class NoAnswer extends Error {
  constructor(ms: number) {
    super(`no answer within ${Math.round(ms)} ms`)
  }
}

const waiting = new WeakMap<AbortSignal, Set<() => void>>()

/** What to call when the signal aborts. Its own listeners are a list, which a burst would walk for every call. */
function cancellersOf(signal: AbortSignal): Set<() => void> {
  const known = waiting.get(signal)
  if (known) return known
  const cancellers = new Set<() => void>()
  waiting.set(signal, cancellers)
  signal.addEventListener('abort', () => {
    for (const cancel of cancellers) cancel()
  })
  return cancellers
}

/** Rejects after `ms`, or when `outer` aborts, even if `call` ignores its signal and never settles. */
export function withDeadline<T>(
  ms: number,
  call: (signal: AbortSignal) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    outer?.throwIfAborted()
    const controller = new AbortController()
    const cancellers = outer && cancellersOf(outer)
    const release = (): void => {
      stopTimer(timer)
      cancellers?.delete(cancel)
    }
    const stop = (reason: unknown): void => {
      release()
      reject(reason)
      controller.abort(reason)
    }
    const cancel = (): void => stop(outer?.reason)
    const timer = startTimer(() => stop(new NoAnswer(ms)), Math.min(ms, LONGEST_TIMER_MS))
    cancellers?.add(cancel)
    new Promise<T>((settle) => settle(call(controller.signal))).then(resolve, reject).finally(release)
  })
}
