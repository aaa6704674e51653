import type { Logger, ModalClient, ModalClientParams } from 'modal'
import { ProviderError } from '../errors.ts'
import { isNotFound, modalError } from './errors.ts'
import type { Account } from './options.ts'
import { inScope, newSdk, type RetryRule, scopeSignal } from './sdk-internals.ts'

type Middleware = NonNullable<ModalClientParams['grpcMiddleware']>[number]

export interface Client {
  sdk: ModalClient
  /** Aborts on `close`. */
  closed: AbortSignal
  /** Runs SDK calls under a signal, with no retries unless the rule allows one, and classes their errors. */
  run<T>(signal: AbortSignal, work: () => Promise<T>, mayRetry?: RetryRule): Promise<T>
  classify(error: unknown): ProviderError
  close(): void
}

const ignore = (): void => {}
/** The SDK would print inside timed spans, and its debug lines hold commands and router addresses. */
const SILENT: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore }

function controlPlaneRules(closed: AbortSignal): Middleware {
  return async function* (call, options) {
    // Concurrent calls share one token request, so no single caller may cancel it.
    const forToken = call.method.path.endsWith('/AuthTokenGet')
    const signals = [options.signal, forToken ? closed : scopeSignal()].filter((signal) => signal !== undefined)
    const once = { ...options, retries: 0, signal: AbortSignal.any(signals) }
    try {
      return yield* call.next(call.request, once)
    } catch (error) {
      // It would surface from whichever call needed the token, and there read as "this sandbox is gone".
      if (forToken && isNotFound(error)) throw new ProviderError('authentication', 'Modal does not know the token')
      throw error
    }
  }
}

export function openClient({ serverUrl, ...credentials }: Account, routerRetries: boolean): Client {
  const closing = new AbortController()
  const grpcMiddleware = [controlPlaneRules(closing.signal)]
  const sdk = newSdk(serverUrl, { ...credentials, maxThrottleWaitSecs: 0, logger: SILENT, grpcMiddleware })
  const classify = (error: unknown): ProviderError => modalError(error, [credentials.tokenSecret, credentials.tokenId])
  return {
    sdk,
    classify,
    closed: closing.signal,
    async run(outer, work, mayRetry) {
      const signal = AbortSignal.any([outer, closing.signal])
      try {
        return await inScope(signal, (method, status) => routerRetries || !!mayRetry?.(method, status), work)
      } catch (error) {
        signal.throwIfAborted()
        throw classify(error)
      }
    },
    close() {
      closing.abort(new ProviderError('other', 'The connection to Modal is closed'))
      sdk.close()
    },
  }
}
