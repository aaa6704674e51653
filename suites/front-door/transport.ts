import { setMaxListeners } from 'node:events'
import { TLSSocket } from 'node:tls'
import { Agent, buildConnector, fetch } from 'undici'
import { now, sleep, startTimer } from '../../support/clock.ts'
import { withDeadline } from '../../support/deadline.ts'
import { type Guard, Refusal } from './guard.ts'
import { type Target, urlOf } from './reply.ts'
import { SCORE_VERSION } from './score.ts'

const USER_AGENT = `vitest-sandbox-bench-front-door/${SCORE_VERSION} (agent-readiness scan)`

export const LIMITS = {
  requests: 400,
  concurrency: 3,
  /** Between the starts of two requests to one host, unless it is loopback. */
  delayMs: 200,
  redirects: 5,
  /** Both count bytes after decompression. */
  replyBytes: 8 * 2 ** 20,
  scanBytes: 96 * 2 ** 20,
  requestMs: 15_000,
  scanMs: 240_000,
  /** The 429s after which an origin is left alone. */
  rateLimits: 3,
}

export type Limits = typeof LIMITS

export class TooLarge extends Refusal {}

function abortAfter(ms: number, why: string): AbortSignal {
  const controller = new AbortController()
  startTimer(() => controller.abort(new Refusal('unknown', why)), ms).unref()
  return controller.signal
}

/** The only way out of a scan: single requests that pass the guard and count against the limits. */
export class Transport {
  readonly guard: Guard
  readonly limits: Limits
  /** What each HTTPS origin chose in its TLS handshake, such as `h2`. */
  readonly protocols = new Map<string, string>()
  readonly #agent: Agent
  readonly #deadline: AbortSignal
  readonly #spent = { requests: 0, bytes: 0 }
  readonly #nextStart = new Map<string, number>()
  readonly #rateLimits = new Map<string, number>()

  constructor(guard: Guard, limits: Limits, ca?: string) {
    this.guard = guard
    this.limits = limits
    const connect = buildConnector({ lookup: guard.lookup, ca, preferH2: true })
    this.#agent = new Agent({
      connect: (options, done) =>
        connect(options, (...result) => {
          const [, socket] = result
          if (socket instanceof TLSSocket) {
            this.protocols.set(`https://${options.host}`, socket.alpnProtocol || 'http/1.1')
          }
          done(...result)
        }),
    })
    this.#deadline = abortAfter(limits.scanMs, 'was not read: the scan ran out of time')
    setMaxListeners(0, this.#deadline)
  }

  #checkBudget(origin: string): void {
    const { requests, scanBytes, rateLimits } = this.limits
    const stop = (why: string): never => {
      throw new Refusal('unknown', `was not asked: ${why}`)
    }
    if (this.#spent.requests >= requests) stop(`the scan had made its ${requests} requests`)
    if (this.#spent.bytes >= scanBytes) stop(`the scan had read its ${scanBytes} bytes`)
    if ((this.#rateLimits.get(origin) ?? 0) >= rateLimits) stop('the host keeps answering 429')
  }

  async #pace(url: URL): Promise<void> {
    if (await this.guard.isLoopback(url)) return
    const asked = now()
    const start = Math.max(asked, this.#nextStart.get(url.hostname) ?? 0)
    this.#nextStart.set(url.hostname, start + this.limits.delayMs)
    await sleep(start - asked)
  }

  /** Counts bytes against the scan, and says whether one reply of this size is still within bounds. */
  spend(bytes: number, size = bytes): boolean {
    this.#spent.bytes += bytes
    return size <= this.limits.replyBytes && this.#spent.bytes <= this.limits.scanBytes
  }

  #capped(): TransformStream<Uint8Array, Uint8Array> {
    let size = 0
    return new TransformStream({
      transform: (chunk, stream) => {
        size += chunk.length
        if (this.spend(chunk.length, size)) stream.enqueue(chunk)
        else stream.error(new TooLarge('unknown', 'is too large to read'))
      },
    })
  }

  admit(target: Target): Promise<URL> {
    const from = typeof target === 'string' ? undefined : target.from
    return withDeadline(this.limits.requestMs, () => this.guard.admit(urlOf(target), from), this.#deadline)
  }

  /** Follows no redirect. The body errors with `TooLarge` at the cap. */
  async send(target: Target, init: Pick<RequestInit, 'method' | 'headers' | 'body' | 'signal'>): Promise<Response> {
    const { requestMs } = this.limits
    const url = await this.admit(target)
    this.#checkBudget(url.origin)
    this.#spent.requests++
    await this.#pace(url)
    const timeout = abortAfter(requestMs, `gave no full answer in ${requestMs} ms`)
    const { body, status, headers } = await fetch(url, {
      method: init.method,
      body: init.body as string | undefined,
      headers: { ...Object.fromEntries(new Headers(init.headers)), 'user-agent': USER_AGENT },
      redirect: 'manual',
      dispatcher: this.#agent,
      signal: AbortSignal.any([this.#deadline, timeout, ...(init.signal ? [init.signal] : [])]),
    })
    if (status === 429) this.#rateLimits.set(url.origin, (this.#rateLimits.get(url.origin) ?? 0) + 1)
    // Some bot filters answer 999, which a Response cannot hold.
    return new Response(body?.pipeThrough(this.#capped()), { status: Math.min(status, 599), headers: [...headers] })
  }

  close(): Promise<void> {
    return this.#agent.destroy()
  }
}
