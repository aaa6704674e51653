import { gunzipSync } from 'node:zlib'
import pLimit, { type LimitFunction } from 'p-limit'
import { messageOf } from '../../support/errors.ts'
import { classifyReply } from './classify-reply.ts'
import { Refusal } from './guard.ts'
import { blankReply, linkFrom, type Reply, type Target, urlOf } from './reply.ts'
import { TooLarge, type Transport } from './transport.ts'

const REDIRECTS = [301, 302, 303, 307, 308]
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/

export const CERTIFICATE_PROBLEM = 'has no valid certificate'

export function failureOf(error: unknown): Pick<Reply, 'state' | 'why'> {
  const cause = (error as Error).cause ?? error
  if (cause instanceof Refusal) return { state: cause.state, why: cause.message }
  const code = String((cause as { code?: unknown }).code ?? '')
  if (BAD_CERTIFICATE.test(code)) return { state: 'absent', why: `${CERTIFICATE_PROBLEM} (${code})` }
  if (code === 'ENOTFOUND') return { state: 'absent', why: 'has no address' }
  return { state: 'unknown', why: `gave no answer (${/^[A-Z]/.test(code) ? code : messageOf(cause)})` }
}

export function replyOf(asked: string, { status, headers }: Response): Reply {
  const type = (headers.get('content-type')?.split(';')[0] ?? '').trim().toLowerCase()
  return { ...blankReply(asked), status, headers, type }
}

/** GETs that follow redirects by hand, are made once per scan, and never throw. */
export class Client {
  readonly #transport: Transport
  readonly #limit: LimitFunction
  readonly #cache = new Map<string, Promise<Reply>>()

  constructor(transport: Transport) {
    this.#transport = transport
    this.#limit = pLimit(transport.limits.concurrency)
  }

  /** A gzip file, such as a sitemap, is unpacked under the same caps. The decoder drops a BOM. */
  async #read({ body }: Response): Promise<Pick<Reply, 'text' | 'cut'>> {
    const chunks: Uint8Array[] = []
    let cut = false
    try {
      for await (const chunk of body ?? []) chunks.push(chunk)
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error
      cut = true
    }
    let bytes = Buffer.concat(chunks)
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
      try {
        bytes = gunzipSync(bytes, { maxOutputLength: this.#transport.limits.replyBytes })
        this.#transport.spend(bytes.length)
      } catch {
        cut = true
      }
    }
    return { text: new TextDecoder().decode(bytes), cut }
  }

  async #request(target: Target, accept: string): Promise<Reply> {
    const response = await this.#transport.send(target, { headers: { accept } })
    const reply = replyOf(urlOf(target), response)
    // An endpoint may answer a GET with a stream that never ends.
    if (reply.type !== 'text/event-stream') return { ...reply, ...(await this.#read(response)) }
    await response.body?.cancel()
    return reply
  }

  /** The guard judges every asker, so that the cache cannot hand a private reply to a public site's link. */
  async #hop(target: Target, accept: string): Promise<Reply> {
    const key = `${accept} ${(await this.#transport.admit(target)).href.split('#')[0]}`
    const reply = this.#cache.get(key) ?? this.#limit(() => this.#request(target, accept))
    this.#cache.set(key, reply)
    return reply
  }

  async get(target: Target, accept = '*/*'): Promise<Reply> {
    const asked = urlOf(target)
    const redirects: string[] = []
    let next = target
    let status: number | undefined
    try {
      for (;;) {
        const reply = await this.#hop(next, accept)
        status = reply.status
        const location = REDIRECTS.includes(status ?? 0) && reply.headers.get('location')
        if (!location) return classifyReply({ ...reply, asked, url: urlOf(next), redirects })
        const most = this.#transport.limits.redirects
        if (redirects.length === most) throw new Refusal('absent', `redirects more than ${most} times`)
        next = linkFrom({ url: urlOf(next) }, location)
        redirects.push(next.url)
      }
    } catch (error) {
      return { ...blankReply(asked, redirects), status, ...failureOf(error) }
    }
  }
}
