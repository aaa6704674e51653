import { performance } from 'node:perf_hooks'
import * as timers from 'node:timers'
import { setTimeout as delay } from 'node:timers/promises'

// A test shares its process with the harness, and may fake or spy on the global clock and timers. These are taken
// before any test's code runs.

/** Milliseconds on the monotonic clock. */
export const now: () => number = performance.now.bind(performance)

/** Milliseconds since 1970. */
export const epochMs: () => number = Date.now

export const sleep: typeof delay = delay

export const startTimer: typeof timers.setTimeout = timers.setTimeout
export const stopTimer: typeof timers.clearTimeout = timers.clearTimeout
export const startInterval: typeof timers.setInterval = timers.setInterval
