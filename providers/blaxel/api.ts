import type { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import { httpError, ProviderError } from '../errors.ts'
import { saysMissing } from '../kit/not-found.ts'
import { checkedReply } from '../kit/replies.ts'
import type { Access } from './access.ts'
import { pinSettings } from './sdk-internals.ts'

/** What each call passes to one of the SDK's request functions. */
interface Scope {
  baseUrl: string
  headers: Record<string, string>
  signal: AbortSignal
  redirect: 'error'
  /** Keeps the SDK from replacing the headers with its process-wide ones. */
  authenticated: false
}

type Send = (scope: Scope) => Promise<{ response: Response; data?: unknown; error?: unknown }>

/** An error reply. The SDK would throw its body alone, which may be HTML and need not hold the status. */
export class Rejection extends Error {
  readonly status: number
  /** Blaxel itself said that there is no such thing. */
  readonly absent: boolean
  readonly failure: ProviderError

  constructor(status: number, body: unknown) {
    const { code, error, message } = Object(body) as Record<string, unknown>
    const parts = [code, error, message].filter((part) => typeof part === 'string')
    super(head(parts.join(': ') || (typeof body === 'string' ? body : 'no message'), 500))
    // An unknown workspace must not pass for a sandbox that is gone.
    const noWorkspace = status === 404 && parts.some((part) => /^(the )?workspace[ _]/i.test(part))
    this.status = status
    this.absent = status === 404 && saysMissing(parts.join(' '), 'sandbox', 'workload') && !noWorkspace
    this.failure = noWorkspace
      ? new ProviderError('authentication', `HTTP 404: ${this.message}`, { advice: 'Check BL_WORKSPACE.' })
      : httpError(status, this.message)
  }
}

export type Outcome<T> = T | Rejection

export function accepted<T>(outcome: Outcome<T>): T {
  if (outcome instanceof Rejection) throw outcome.failure
  return outcome
}

export function found<T>(outcome: Outcome<T>): T | undefined {
  return outcome instanceof Rejection && outcome.absent ? undefined : accepted(outcome)
}

export type Api = <T>(signal: AbortSignal, reply: z.ZodType<T>, send: Send) => Promise<Outcome<T>>

/** Calls the SDK's request functions. Its classes take no signal, retry reads and share one account per process. */
export function openApi(access: Access): Api {
  const headers = pinSettings(access)
  return async (signal, reply, send) => {
    signal.throwIfAborted()
    const scope: Scope = { baseUrl: access.apiUrl, headers, signal, redirect: 'error', authenticated: false }
    const { response, data, error } = await send(scope).catch((thrown: Error) => {
      signal.throwIfAborted()
      throw new ProviderError('other', `the request failed: ${messageOf(thrown.cause ?? thrown)}`, { transient: true })
    })
    if (!response.ok) return new Rejection(response.status, error)
    return checkedReply(reply, data, 'Blaxel')
  }
}
