import { AsyncLocalStorage } from 'node:async_hooks'
import { Daytona, type Sandbox } from '@daytonaio/sdk'
import { isLoopback } from '../../support/addresses.ts'
import { withDeadline } from '../../support/deadline.ts'
import type { Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { translate, unlessAbsent } from './errors.ts'
import {
  type Events,
  eventsOf,
  type Http,
  type SandboxApi,
  type SandboxRecord,
  sandboxApiOf,
  setRegion,
  toolboxHttpOf,
} from './internals.ts'

const HOSTED_API = 'https://app.daytona.io/api'
const TRACING_SWITCHES = ['DAYTONA_OTEL_ENABLED', 'DAYTONA_EXPERIMENTAL_OTEL_ENABLED']
const CLEAN_UP_MS = 10_000

interface Scope {
  signal: AbortSignal
  onReply?(data: unknown): void
}

function newSdk(apiKey: string, apiUrl: string, region: string | undefined): Daytona {
  // No option outranks these variables, and tracing would instrument every request of the process.
  const saved = TRACING_SWITCHES.map((name) => [name, process.env[name]] as const)
  for (const name of TRACING_SWITCHES) process.env[name] = 'false'
  try {
    // Unless it is given a target, the SDK fills in its settings from process.env and .env.
    const sdk = new Daytona({ apiKey, apiUrl, target: 'unset', useDeprecatedPolling: false, requestTimeoutMs: 0 })
    setRegion(sdk, region)
    return sdk
  } finally {
    for (const [name, value] of saved) {
      if (value === undefined) delete process.env[name]
      else process.env[name] = value
    }
  }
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
    try {
      const scoped = (inner: AbortSignal): Promise<T> => this.#scope.run({ signal: inner, onReply }, work)
      return await withDeadline(Number.POSITIVE_INFINITY, scoped, outer)
    } catch (error) {
      outer.throwIfAborted()
      throw translate(error, this.#apiKey)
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
    if (reply && !reply.data?.id) throw new ProviderError('other', `the reply about ${id} describes no sandbox`)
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
    http.interceptors.request.use((config) => Object.assign(config, { signal: this.#scope.getStore()?.signal }))
    http.interceptors.response.use((response) => {
      this.#scope.getStore()?.onReply?.(response.data)
      return response
    })
  }
}
