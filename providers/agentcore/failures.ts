import type { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import { httpError, ProviderError } from '../errors.ts'
import { type Classed, checkedReply, classedBy } from '../kit/replies.ts'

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

function providerError(error: unknown): ProviderError {
  if (error instanceof ProviderError) return error
  const { name = 'Error', $metadata } = Object(error) as { name?: string; $metadata?: { httpStatusCode?: number } }
  const status = STATUSES.get(name.toLowerCase()) ?? $metadata?.httpStatusCode ?? 0
  // The lines after the first may quote the signed request, session token included.
  const message = `${head(messageOf(error).split('\n')[0] as string, 500)} [${name}]`
  // A cut connection or an unreadable reply: the call may have taken effect.
  if (status < 400) return new ProviderError('other', `the call failed: ${message}`, { transient: true })
  // AWS gives a quota the status that elsewhere asks for payment.
  if (status === 402) return new ProviderError('quota', `HTTP 402: ${message}`)
  if (status === 401 || status === 403) {
    return new ProviderError('authentication', `HTTP ${status}: ${message}`, { advice: KEY_ADVICE })
  }
  return httpError(status, message)
}

export const classed: Classed = classedBy(providerError)

/** The SDK does not check that a reply has its required fields. */
export const checked = <T>(schema: z.ZodType<T>, reply: unknown): T => checkedReply(schema, reply, 'AgentCore')
