import { monitorEventLoopDelay } from 'node:perf_hooks'
import { sleep } from '../../support/clock.ts'

const TICK_MS = 2

/** Runs `work`, and gives the longest that the runner's event loop kept a ready reply waiting meanwhile. */
export async function withLoopDelay<T>(work: () => Promise<T>): Promise<{ value: T; delayMs: number }> {
  const delays = monitorEventLoopDelay({ resolution: TICK_MS })
  delays.enable()
  // The monitor measures from one tick to the next, so it needs one before the work and one after.
  await sleep(2 * TICK_MS)
  try {
    const value = await work()
    await sleep(2 * TICK_MS)
    return { value, delayMs: Math.max(delays.max / 1e6 - TICK_MS, 0) }
  } finally {
    delays.disable()
  }
}
