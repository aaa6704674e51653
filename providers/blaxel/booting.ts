import { now } from '../../support/clock.ts'
import { poll } from '../kit/poll.ts'
import type { Outcome } from './api.ts'
import { Rejection } from './rejection.ts'
import type { Target } from './sandboxes.ts'

/** A 502 can also be a dead sandbox, so the wait has an end. */
const BOOT_MS = 30_000

export function isBooting(outcome: unknown): outcome is Rejection {
  return outcome instanceof Rejection && (outcome.undelivered || outcome.status === 502)
}

/** Blaxel calls a sandbox deployed before its API answers. Until it first has, this repeats `attempt`, which must be safe to. */
export async function whileBooting<T>(
  target: Target,
  { signal, timeoutMs = BOOT_MS }: { signal: AbortSignal; timeoutMs?: number },
  attempt: () => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const deadline = target.answered ? 0 : now() + Math.min(timeoutMs, BOOT_MS)
  const { outcome } = await poll(signal, async () => {
    const outcome = await attempt()
    return !(isBooting(outcome) && now() < deadline) && { outcome }
  })
  if (!(outcome instanceof Rejection)) target.answered = true
  return outcome
}
