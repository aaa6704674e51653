import { head } from '../../support/text.ts'
import { httpError, ProviderError, type ProviderErrorOptions } from '../errors.ts'
import { saysMissing } from '../kit/not-found.ts'
import { shownReply } from '../kit/replies.ts'

/** The gateway nests its code and message under `error`. The control plane and a sandbox's own API do not. */
function partsOf(body: unknown): { code?: string; words: string[] } {
  const outer = Object(body) as Record<string, unknown>
  const { code, error, message } = outer.error instanceof Object ? (outer.error as typeof outer) : outer
  const words = [code, error, message].filter((part) => typeof part === 'string')
  return { code: typeof code === 'string' ? code : undefined, words }
}

/** An error reply. The SDK would throw its body alone, which may be HTML and need not hold the status. */
export class Rejection extends Error {
  readonly status: number
  readonly code: string | undefined
  /** Blaxel itself said that there is no such sandbox. */
  readonly absent: boolean
  readonly failure: ProviderError

  constructor(status: number, body: unknown, options: ProviderErrorOptions) {
    const { code, words } = partsOf(body)
    super(head(words.join(': ') || shownReply(body), 500))
    this.status = status
    this.code = code
    // An unknown workspace must not pass for a sandbox that is gone.
    const noWorkspace = status === 404 && words.some((part) => /^(the )?workspace[ _]/i.test(part))
    const vague = noWorkspace || code === 'WORKLOAD_UNAVAILABLE' || code === 'ROUTE_NOT_FOUND'
    const missing = code === 'WORKLOAD_NOT_FOUND' || saysMissing(words.join(' '), 'sandbox', 'workload')
    this.absent = status === 404 && missing && !vague
    this.failure = noWorkspace
      ? new ProviderError('authentication', `HTTP 404: ${this.message}`, { ...options, advice: 'Check BL_WORKSPACE.' })
      : this.#classed(options)
  }

  /** The gateway had no sandbox to pass the request to, so it had no effect. */
  get undelivered(): boolean {
    return this.code === 'WORKLOAD_UNAVAILABLE'
  }

  #classed(options: ProviderErrorOptions): ProviderError {
    const { status, code, message } = this
    const notInPlan =
      code === 'USAGE_LIMIT_EXCEEDED' ||
      (status === 400 && /not included in your current plan/i.test(message)) ||
      (status === 403 && /\bvolumes?\b/i.test(message))
    if (notInPlan) return new ProviderError('quota', `HTTP ${status}: ${message}`, { ...options, lasting: true })
    return httpError(status, message, this.undelivered ? { ...options, transient: true } : options)
  }
}
