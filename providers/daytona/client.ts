import { AsyncLocalStorage } from 'node:async_hooks'
import type { Daytona, Sandbox } from '@daytonaio/sdk'
import { isLoopback } from '../../support/addresses.ts'
import { withDeadline } from '../../support/deadline.ts'
import type { Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { unexpectedReply } from '../kit/replies.ts'
import { type Exchange, translate, unlessAbsent } from './errors.ts'
import {
  type Events,
  eventsOf,
  type Http,
  newSdk,
  type SandboxApi,
  type SandboxRecord,
  sandboxApiOf,
  toolboxHttpOf,
} from './sdk-internals.ts'

const HOSTED_API = 'https://app.daytona.io/api'
const CLEAN_UP_MS = 10_000

interface Scope {
  signal: AbortSignal
  exchange: Exchange
  onReply?(data: unknown): void
}

/** The SDK, with requests that are sent once, can be cancelled, and fail as ProviderErrors. */
export class Client {
  readonly sdk: Daytona
  readonly api: SandboxApi
  readonly events: Events
  readonly region: string | undefined
  readonly #apiKey: string
  readonly #direct: boolean
  readonly #scope = new AsyncLocalStorage<Scope>()
  readonly #closing = new AbortController()
  readonly #chores = new Set<Promise<unknown>>()

  constructor(env: Env, region: string | undefined) {
    this.#apiKey = env.DAYTONA_API_KEY?.trim() ?? ''
    if (!this.#apiKey) throw new ProviderError('authentication', 'DAYTONA_API_KEY is not set')
    const apiUrl = env.DAYTONA_API_URL?.trim().replace(/\/+$/, '') || HOSTED_API
    this.#direct = isLoopback(new URL(apiUrl).hostname)
    this.region = region ?? (env.DAYTONA_TARGET?.trim() || undefined)
    this.sdk = newSdk(this.#apiKey, apiUrl, this.region)
    this.api = sandboxApiOf(this.sdk)
    this.events = eventsOf(this.sdk)
    this.#govern(this.api.axios)
  }

  /** Aborts when the connection closes. */
  get lifetime(): AbortSignal {
    return this.#closing.signal
  }

  /** Runs SDK calls under a signal. `onReply` sees the body of each reply to them. */
  async call<T>(signal: AbortSignal, work: () => Promise<T>, onReply?: Scope['onReply']): Promise<T> {
    const outer = AbortSignal.any([signal, this.lifetime])
    const exchange: Exchange = {}
    try {
      const scoped = (inner: AbortSignal): Promise<T> => this.#scope.run({ signal: inner, exchange, onReply }, work)
      return await withDeadline(Number.POSITIVE_INFINITY, scoped, outer)
    } catch (error) {
      outer.throwIfAborted()
      throw translate(error, this.#apiKey, exchange)
    }
  }

  /** Tidies up after a call that failed or was cancelled. It never rejects, and `close` waits for it. */
  cleanUp<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const signal = AbortSignal.timeout(CLEAN_UP_MS)
    const chore = this.call(signal, () => work(signal))
      .catch(() => undefined)
      .finally(() => this.#chores.delete(chore))
    this.#chores.add(chore)
    return chore
  }

  /** Each sandbox has an HTTP client of its own. */
  adopt(sandbox: Sandbox): Sandbox {
    this.#govern(toolboxHttpOf(sandbox))
    return sandbox
  }

  /** `undefined` if the control plane says that there is no such sandbox. */
  async record(id: string, signal: AbortSignal): Promise<SandboxRecord | undefined> {
    const reply = await this.call(signal, () => this.api.getSandbox(id)).catch(unlessAbsent)
    if (reply && !reply.data?.id) throw unexpectedReply(`GET /sandbox/${id}`, 'it describes no sandbox', reply.data)
    return reply?.data.state === 'destroyed' ? undefined : reply?.data
  }

  async close(): Promise<void> {
    await Promise.all(this.#chores)
    this.#closing.abort(new ProviderError('other', 'the connection is closed'))
    await this.sdk[Symbol.asyncDispose]()
  }

  #govern(http: Http): void {
    // The SDK's own adapter is this one inside a retry loop.
    http.defaults.adapter = 'http'
    if (this.#direct) http.defaults.proxy = false
    http.interceptors.request.use((config) => {
      const scope = this.#scope.getStore()
      const call = `${config.method?.toUpperCase()} ${config.url?.replace(/^\w+:\/\/[^/]+|\?.*/g, '')}`
      if (scope) Object.assign(scope.exchange, { call, reply: undefined })
      return Object.assign(config, { signal: scope?.signal })
    })
    http.interceptors.response.use((response) => {
      const scope = this.#scope.getStore()
      const streamed = response.config.responseType === 'stream'
      if (scope) scope.exchange.reply = streamed ? `a stream of ${response.headers['content-type']}` : response.data
      scope?.onReply?.(response.data)
      return response
    })
  }
}
