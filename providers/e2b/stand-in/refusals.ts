import { Refusal } from '../../../rehearsal/http.ts'
import type { Breach } from '../../../rehearsal/plan-limits.ts'
import { HOUR_MS } from '../../quota.ts'

/** With the statuses and headers of the API in e2b-dev/infra. The words for a disk are assumed. */
export function refusalFor({ limit, allowed, resource, retryAfterMs = 0 }: Breach): Refusal {
  if (limit === 'lifetime') return new Refusal(400, `Timeout cannot be greater than ${allowed / HOUR_MS} hours`)
  if (resource === 'vcpus') return new Refusal(400, `CPU count can't be higher than ${allowed}`)
  if (resource === 'memoryMiB') return new Refusal(400, `Memory can't be higher than ${allowed} MiB`)
  if (resource === 'diskGiB') return new Refusal(400, `Free disk can't be higher than ${allowed * 1024} MiB`)
  if (limit !== 'rate') {
    return new Refusal(429, `you have reached the maximum number of concurrent E2B sandboxes (${allowed})`)
  }
  const seconds = String(Math.max(Math.ceil(retryAfterMs / 1000), 1))
  return new Refusal(429, 'Rate limit exceeded', undefined, {
    'retry-after': seconds,
    'ratelimit-limit': String(allowed),
    'ratelimit-remaining': '0',
    'ratelimit-reset': seconds,
  })
}
