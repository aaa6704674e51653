import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import { httpError, ProviderError } from '../errors.ts'
import { classedBy } from '../kit/replies.ts'

/** An exception inside a stream comes after a 200, so only its name tells its status. */
const STATUSES = new Map([
  ['validationexception', 400],
  ['servicequotaexceededexception', 402],
  ['accessdeniedexception', 403],
  ['resourcenotfoundexception', 404],
  ['conflictexception', 409],
  ['throttlingexception', 429],
  ['internalserverexception', 500],
])

const KEY_ADVICE =
  'Check the IAM policy and the keys in .env. Renew temporary keys with `aws configure export-credentials`.'

/** Whether the service itself answered with one of these exceptions. A proxy's 404 page has no such name. */
export function isException(error: unknown, ...names: string[]): boolean {
  return error instanceof Error && names.includes(error.name)
}

function providerError(call: string, error: unknown): ProviderError {
  if (error instanceof ProviderError) return error
  const { name = 'Error', $metadata } = Object(error) as { name?: string; $metadata?: { httpStatusCode?: number } }
  const status = STATUSES.get(name.toLowerCase()) ?? $metadata?.httpStatusCode ?? 0
  // The lines after the first may quote the signed request, session token included.
  const message = `${head(messageOf(error).split('\n')[0] as string, 500)} [${name}]`
  // A cut connection or an unreadable reply: the call may have taken effect.
  if (status < 400) return new ProviderError('other', `the call failed: ${message}`, { call, transient: true })
  // AWS gives a quota the status that elsewhere asks for payment.
  if (status === 402) return new ProviderError('quota', `HTTP 402: ${message}`, { call })
  if (status === 401 || status === 403) {
    return new ProviderError('authentication', `HTTP ${status}: ${message}`, { call, advice: KEY_ADVICE })
  }
  return httpError(status, message, { call })
}

/** `call` is the API's operation, for the message. */
export function classed<T>(call: string, signal: AbortSignal, send: () => Promise<T>): Promise<T> {
  return classedBy((error) => providerError(call, error))(signal, send)
}
