import { withDeadline } from '../../support/deadline.ts'
import type { Created } from '../contract.ts'

const WARM_UP_MS = 10_000
const DISCARD_MS = 10_000

type Request = (signal: AbortSignal) => Promise<unknown>

/**
 * A `prepare` that makes one free read, which keeps lazy code and the first handshake out of a timed create.
 * Any failure is the create's to report.
 */
export function warmUp(read: Request): () => Promise<void> {
  let warm: Promise<unknown> | undefined
  return async () => {
    warm ??= withDeadline(WARM_UP_MS, read).catch(() => undefined)
    await warm
  }
}

/**
 * Destroys a sandbox that never ran, whose id the caller will not learn. It has a deadline of its own, since the
 * create's may have passed. If it fails, the search by label finds the sandbox.
 */
export async function discard(destroy: Request, timeoutMs = DISCARD_MS): Promise<void> {
  await withDeadline(timeoutMs, destroy).catch(() => undefined)
}

export function created(id: string, notApplied: Record<string, string>): Created {
  return { id, ...(Object.keys(notApplied).length > 0 && { notApplied }) }
}
