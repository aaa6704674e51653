import { setImmediate } from 'node:timers/promises'

export { clearTimeout as stopTimer, setTimeout as startTimer } from 'node:timers'

// Takes the place of support/clock.ts. Time passes only in `sleep`, so no test waits or depends on the machine's speed.
let elapsed = 0

export const now = () => elapsed
export const epochMs = () => 1_800_000_000_000 + Math.round(elapsed)

export async function sleep(ms) {
  elapsed += ms
  await setImmediate()
}
