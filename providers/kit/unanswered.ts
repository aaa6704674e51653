import { NoAnswer } from '../../support/deadline.ts'
import { messageOf } from '../../support/errors.ts'
import { classify } from '../errors.ts'

/** A gateway gives these when it has stopped waiting for the provider, which may still be at work. */
const GATEWAY_STATUSES = [408, 499, 502, 504, 520, 522, 524]

const NEVER_SENT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|CONNECT_TIMEOUT|connection refused/i
const TIMED_OUT = /time(d[ _]?|[ -])?out(?!_?ms)|deadline|abort|too long|gave up|no (response|answer|reply)/i
const CUT_OFF =
  /\bEOF\b|reset by|broken pipe|disconnected|stream (closed|ended|reset)|ECONNRESET|EPIPE|UND_ERR|socket|hang up|fetch failed|(TypeError \S+|:) terminated|NGHTTP2|protocol error|the (request|call) failed: |premature|network ?error|connection ?(error|failed|closed|reset|lost|dropped)|side closed|error sending request|gRPC (CANCELLED|UNAVAILABLE: (read|write))/i
const UNREADABLE = /unexpected reply|SyntaxError|must resolve to/

function withCauses(error: unknown, depth = 5): unknown[] {
  return error && depth > 0 ? [error, ...withCauses(Object(error).cause, depth - 1)] : []
}

function statusOf(error: unknown): number | undefined {
  const { status, statusCode, response } = Object(error)
  const stated = status ?? statusCode ?? response?.status ?? /\bHTTP (\d{3})\b/.exec(messageOf(error))?.[1]
  return Number(stated) >= 400 ? Number(stated) : undefined
}

/** Whether a failed call ended without the provider's own answer, so that it may yet take effect. */
export function wentUnanswered(error: unknown): boolean {
  if (error instanceof NoAnswer) return true
  const chain = withCauses(error)
  const status = chain.map(statusOf).find(Boolean)
  if (status) return GATEWAY_STATUSES.includes(status)
  // A lack of capacity, say, is the provider's answer however it is worded.
  if (classify(error).kind !== 'other') return false
  // SDKs share no error classes, so the words of the error and of its causes have to decide.
  const texts = chain.map((each) => `${Object(each).name} ${Object(each).code} ${messageOf(each)}`)
  const says = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text))
  return !says(NEVER_SENT) && [TIMED_OUT, CUT_OFF, UNREADABLE].some(says)
}
