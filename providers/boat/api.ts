import { z } from 'zod'
import { head } from '../../support/text.ts'
import { type ErrorKind, httpError, ProviderError } from '../errors.ts'
import { type Rest, rest } from '../kit/rest.ts'

/** A reply of which only the success matters. */
export const accepted = z.object({ ok: z.literal(true) })

const envelope = z.object({
  ok: z.literal(false),
  code: z.string(),
  message: z.string(),
  error: z.object({ details: z.object({ path: z.unknown().optional() }).nullish() }).optional(),
})

/** Boat uses 403 and 429 for several things each, and only the code tells them apart. */
const KINDS = new Map<string, ErrorKind>([
  ['rate_limited', 'rate-limit'],
  ['limit_reached', 'quota'],
  ['member_limit_reached', 'quota'],
  ['machine_class_plan_required', 'quota'],
  ['trial_machine_class_not_allowed', 'quota'],
  ['trial_compute_limit_reached', 'payment'],
])

/** Boat says that the command never ran, because the sandbox is not ready for it yet. */
export class StillStarting extends ProviderError {}

/** A state that the same call may not meet a moment later. */
class Conflict extends ProviderError {}

function failure(status: number, body: unknown): ProviderError | undefined {
  const reply = envelope.safeParse(body).data
  if (status === 404) {
    // An unknown route is a 404 too, and says nothing about any sandbox.
    if (reply && reply.error?.details?.path === undefined) return undefined
    return httpError(404, 'the address is not a route of the Boat API', { advice: 'Check BOAT_BASE_URL.' })
  }
  if (!reply) return undefined
  const { code } = reply
  const message = `${head(reply.message, 500)} [${code}]`
  const text = `HTTP ${status}: ${message}`
  const kind = KINDS.get(code)
  if (kind === 'rate-limit') return new ProviderError(kind, text, { advice: 'Wait a minute, or lower burst.' })
  if (kind) return new ProviderError(kind, text)
  if (status === 403) {
    return httpError(status, message, { advice: 'The key must be allowed to create, run commands and delete.' })
  }
  if (status !== 409) return httpError(status, message)
  if (/^(boat|sandbox)_starting$/.test(code)) return new StillStarting('other', text)
  // The first request under this key is still making a sandbox, so this is no refusal.
  return new Conflict('other', text, { transient: code === 'idempotency_in_progress' })
}

export function openApi(base: string, key: string): Rest {
  return rest({
    base,
    headers: { authorization: `Bearer ${key}` },
    failure,
    isNotFound: (body) => envelope.safeParse(body).success,
  })
}

/** Boat refuses a deletion while it takes a snapshot. Teardown repeats a transient failure, and then drops its timing. */
export function asDeletionFailure(error: unknown): never {
  if (!(error instanceof Conflict || error instanceof StillStarting)) throw error
  throw new ProviderError('other', error.message, { transient: true, cause: error })
}

/** For a read in a poll, whose passing failure says nothing of what is being waited for. */
export function unlessTransient(error: unknown): false {
  if (error instanceof ProviderError && error.transient) return false
  throw error
}
