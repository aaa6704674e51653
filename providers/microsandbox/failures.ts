import { MicrosandboxError } from 'microsandbox'
import { withDeadline } from '../../support/deadline.ts'
import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import { httpError, ProviderError } from '../errors.ts'
import { saysMissing } from '../kit/not-found.ts'

const codeOf = (error: unknown): string | undefined => (error instanceof MicrosandboxError ? error.code : undefined)

/** The SDK keeps a reply's status only in its message, or folds it into the error's class. */
export function statusOf(error: unknown): number | undefined {
  const message = messageOf(error)
  const stated = /^(?:cloud HTTP|runtime error: cloud agent websocket: HTTP error:) (\d{3})/.exec(message)?.[1]
  if (stated) return Number(stated)
  const code = codeOf(error)
  if (code === 'sandboxAlreadyExists') return 409
  return code === 'invalidConfig' && message.includes(' /v1/') ? 400 : undefined
}

/** The SDK reads every 404 as a missing sandbox, a proxy's included, so the reply that it quotes has to say so too. */
export function isAbsent(error: unknown): boolean {
  const reply = /\b[A-Z]+ \/\S*: (.*)/s.exec(messageOf(error))?.[1]
  return codeOf(error) === 'sandboxNotFound' && (reply === undefined || saysMissing(reply, 'sandbox'))
}

const REFUSALS = [
  'invalidConfig',
  'sandboxNotFound',
  'sandboxNotRunning',
  'unsupported',
  'libkrunfwNotFound',
  'sandboxFsOps',
]

function providerError(call: string, error: unknown): ProviderError {
  if (error instanceof ProviderError) return error
  const message = head(messageOf(error), 500)
  const status = statusOf(error)
  if (status) return httpError(status, message.replace(/^cloud HTTP \d+: /, ''), { call })
  // A dropped connection, a 502 and an unreadable reply all leave open whether the call took effect.
  return new ProviderError('other', message, { call, transient: !REFUSALS.includes(codeOf(error) ?? '') })
}

/** The SDK takes no signal, so an abort ends only the wait. Any other failure becomes a ProviderError. */
export function classed<T>(call: string, signal: AbortSignal, send: () => Promise<T>): Promise<T> {
  return withDeadline(Number.POSITIVE_INFINITY, send, signal).catch((error: unknown) => {
    signal.throwIfAborted()
    throw providerError(call, error)
  })
}
