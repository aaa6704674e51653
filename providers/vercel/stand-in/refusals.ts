import { Refusal } from '../../../rehearsal/http.ts'
import type { Breach } from '../../../rehearsal/plan-limits.ts'

/** As Vercel's users report them. The words for a size and a lifetime are assumed. */
export function refusalFor({ limit, allowed, retryAfterMs = 0 }: Breach): Refusal {
  if (limit === 'size') return new Refusal(400, `vcpus should be <= ${allowed}`)
  if (limit === 'lifetime') return new Refusal(400, `timeout should be <= ${allowed}`)
  if (limit !== 'rate') return new Refusal(429, `Concurrency limit exceeded (${allowed})`, 'rate_limit_exceeded')
  const seconds = Math.max(Math.ceil(retryAfterMs / 1000), 1)
  const message = `Too many requests - try again in ${seconds} seconds (more than ${allowed})`
  return new Refusal(429, message, 'rate_limited', { 'retry-after': String(seconds) })
}

export const allowanceSpent = (of: string): Refusal => new Refusal(402, `Hobby plan usage limit exceeded for ${of}.`)
