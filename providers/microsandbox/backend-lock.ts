import { setDefaultBackend } from 'microsandbox'
import type { Backend } from './access.ts'

/** Calls to one backend, which may overlap each other. */
interface Batch {
  backend: string
  begun: Promise<void>
  calls: Promise<unknown>
}

/** Global, because Vitest and Node may each hold a copy of this module, over one addon. */
const LATEST = Symbol.for('vitest-sandbox-bench.microsandbox.batch')
const shared = globalThis as { [LATEST]?: Batch }

/**
 * Runs one of the SDK's static calls. They read a process-wide backend on another thread, at a moment that cannot
 * be seen from here, so it is switched only once all earlier calls have settled, abandoned ones included.
 * The handles that they return keep their own backend, and need no lock.
 */
export function onBackend<T>(backend: Backend, signal: AbortSignal, call: () => Promise<T>): Promise<T> {
  const key = JSON.stringify(backend)
  let batch = shared[LATEST]
  if (batch?.backend !== key) {
    const begun = Promise.resolve(batch?.calls).then(() => setDefaultBackend(backend))
    batch = shared[LATEST] = { backend: key, begun, calls: Promise.resolve() }
  }
  const result = batch.begun.then(() => {
    signal.throwIfAborted()
    return call()
  })
  batch.calls = Promise.allSettled([batch.calls, result]).then(() => undefined)
  return result
}
