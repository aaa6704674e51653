import { now, sleep } from '../../support/clock.ts'
import { pollDelay } from '../../support/poll-delay.ts'

/** Keeps a burst of waiting calls from spending the account's rate limit. */
const SHORTEST_DELAY_MS = 50

/** Asks until there is an answer. */
export async function poll<T>(signal: AbortSignal, ask: () => Promise<T | undefined | false>): Promise<T> {
  const start = now()
  for (;;) {
    const answer = await ask()
    if (answer) return answer
    await sleep(Math.max(pollDelay(now() - start), SHORTEST_DELAY_MS), undefined, { signal })
  }
}
