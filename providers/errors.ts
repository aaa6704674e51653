import { NoAnswer } from '../support/deadline.ts'
import { messageOf } from '../support/errors.ts'

export type ErrorKind = 'authentication' | 'payment' | 'quota' | 'rate-limit' | 'capacity' | 'other'

const ADVICE: Record<ErrorKind, string> = {
  authentication: 'Check the key in .env: `sandbox-bench doctor --online` tests it.',
  payment: "Add credit or a payment method to the provider's account.",
  quota:
    "Set `plan` or `quota` on the provider's entry to what the account has, and run `sandbox-bench sweep` for leftovers.",
  'rate-limit': "Set `plan` or `quota` on the provider's entry to what the account has.",
  capacity: 'Try again later, or in another region or size.',
  other: '',
}

export interface ProviderErrorOptions extends ErrorOptions {
  /** The same call may succeed shortly. Always so for a rate limit or lack of capacity. */
  transient?: boolean
  /** Replaces the usual advice for this kind. */
  advice?: string
  /** Such as `POST /sandboxes`, for the message. */
  call?: string
  /** How long the vendor says to wait. */
  retryAfterMs?: number
  /** A quota that no wait would lift, such as the largest size, a lifetime or a feature that the plan lacks. */
  lasting?: boolean
}

/** A failed call to a provider, classed by what its user should do about it. */
export class ProviderError extends Error {
  override readonly name = 'ProviderError'
  readonly kind: ErrorKind
  readonly transient: boolean
  readonly retryAfterMs: number | undefined
  readonly lasting: boolean

  constructor(kind: ErrorKind, message: string, options: ProviderErrorOptions = {}) {
    const advice = options.advice ?? ADVICE[kind]
    const call = options.call ? `, from ${options.call}` : ''
    super(`${message}${call}${kind === 'other' ? '' : ` (${kind} error)`}${advice && `. ${advice}`}`, options)
    this.kind = kind
    this.retryAfterMs = options.retryAfterMs
    this.lasting = options.lasting ?? false
    this.transient = options.transient ?? (kind === 'rate-limit' || kind === 'capacity')
  }
}

function kindOfStatus(status: number, message: string): ErrorKind {
  const overLimit = /quota|limit (exceeded|reached)|maximum number|concurren/i.test(message)
  if (status === 402) return 'payment'
  if (status === 429 && /rate.?limit|too many requests/i.test(message) && !/quota|concurren/i.test(message)) {
    return 'rate-limit'
  }
  if ([400, 403, 429].includes(status) && overLimit) return 'quota'
  if (status === 401 || status === 403) return 'authentication'
  if (status === 429) return 'rate-limit'
  return status === 503 ? 'capacity' : 'other'
}

/** Classes an HTTP failure by its status, and by its wording where vendors use one status for two things. */
export function httpError(status: number, message: string, options?: ProviderErrorOptions): ProviderError {
  const transient = status >= 500 || status === 408 || undefined
  return new ProviderError(kindOfStatus(status, message), `HTTP ${status}: ${message}`, { transient, ...options })
}

/** A `Retry-After` header, in seconds or as a date, for the option `retryAfterMs`. */
export function retryAfterMs(header: string | null | undefined): number | undefined {
  if (!header?.trim()) return undefined
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : 1000 * Number(header)
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}

/** Goes by name, since a user's provider may hold another copy of the class. */
function recognize(error: unknown): ProviderError | undefined {
  const { name, status, statusCode } = Object(error) as { name?: unknown; status?: unknown; statusCode?: unknown }
  if (name === 'ProviderError') return error as ProviderError
  if (error instanceof NoAnswer) return new ProviderError('other', error.message, { transient: true, cause: error })
  const code = status ?? statusCode
  return typeof code === 'number' && code >= 400 ? httpError(code, messageOf(error), { cause: error }) : undefined
}

/** Any thrown value as a ProviderError. */
export function classify(error: unknown): ProviderError {
  return recognize(error) ?? new ProviderError('other', messageOf(error), { cause: error })
}

/** Whether the provider itself said no, so that the call cannot take effect later. */
export function isRefusal(error: unknown): boolean {
  const known = recognize(error)
  return known !== undefined && (!known.transient || known.kind === 'rate-limit')
}
