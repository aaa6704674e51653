import { Refusal } from '../../../rehearsal/http.ts'
import type { Breach } from '../../../rehearsal/plan-limits.ts'

export function refusalOf({ limit, allowed, retryAfterMs = 0 }: Breach, plan: string | undefined): Refusal {
  if (limit === 'size') {
    const code = plan === 'trial' ? 'trial_machine_class_not_allowed' : 'machine_class_plan_required'
    return new Refusal(403, 'This size needs a higher plan.', code)
  }
  if (limit === 'lifetime') {
    return new Refusal(400, 'Free-trial auto-stop is 2 hours maximum.', 'trial_auto_stop_required')
  }
  if (limit !== 'rate') return new Refusal(429, `The plan allows ${allowed} sandboxes at once.`, 'limit_reached')
  const wait = { 'retry-after': String(Math.ceil(retryAfterMs / 1000)) }
  return new Refusal(429, `The plan's ${allowed} starts are used up.`, 'rate_limited', wait)
}
