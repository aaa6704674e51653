import { DaytonaConnectionError, DaytonaError, DaytonaQueueTimeoutError } from '@daytonaio/sdk'
import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import { httpError, ProviderError } from '../errors.ts'
import { saysMissing } from '../kit/not-found.ts'

const LONGEST_MESSAGE = 1000

export const CHANGE_UNDER_WAY = /state change in progress/i

/** A failed request, with the status by which callers tell an absence or a conflict from a fault. */
export type Failure = ProviderError & { status?: number }

export function statusOf(error: unknown): number | undefined {
  return error instanceof ProviderError ? (error as Failure).status : undefined
}

/** A wrong address answers 404 as well, and must not pass for proof that something is gone. */
export function isAbsence(error: unknown): boolean {
  return (
    statusOf(error) === 404 &&
    /not found/i.test(messageOf(error)) &&
    saysMissing(messageOf(error), 'sandbox', 'snapshot')
  )
}

/** For `.catch`. */
export function unlessAbsent(error: unknown): undefined {
  if (!isAbsence(error)) throw error
}

/** Daytona answers 400 or 403 for troubles that have nothing to do with the request or the key. */
function ofStatus(status: number, message: string): ProviderError {
  const text = `HTTP ${status}: ${message}`
  if (status < 500) {
    if (/suspended|depleted|credits|payment method/i.test(message)) return new ProviderError('payment', text)
    if (/no available runners/i.test(message)) return new ProviderError('capacity', text)
    if (/exceeds maximum/i.test(message)) return new ProviderError('quota', text)
    if (CHANGE_UNDER_WAY.test(message)) return new ProviderError('other', text, { transient: true })
  }
  return httpError(status, message)
}

/** The SDK's own error is not kept as the cause, since it holds headers. */
export function translate(error: unknown, apiKey: string): Failure {
  if (error instanceof ProviderError) return error
  const message = head(messageOf(error).replaceAll(apiKey, '[key]'), LONGEST_MESSAGE)
  if (error instanceof DaytonaQueueTimeoutError) return new ProviderError('capacity', message)
  const status = error instanceof DaytonaError ? error.statusCode : undefined
  if (status && status >= 400) return Object.assign(ofStatus(status, message), { status })
  // An error with a successful status is a reply that was cut short.
  const dropped = error instanceof DaytonaConnectionError || status !== undefined
  return new ProviderError('other', message, { transient: dropped })
}
