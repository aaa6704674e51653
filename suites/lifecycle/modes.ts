import pLimit from 'p-limit'
import { MILLISECONDS, RUNNER } from '../../fixtures/record.ts'
import { type RepeatContext, tryRepeatedly } from '../../fixtures/repeat.ts'
import { settings } from '../../fixtures/settings.ts'
import type { Fixtures, Internals } from '../../fixtures/test.ts'
import { now, sleep } from '../../support/clock.ts'
import { withLoopDelay } from './loop-delay.ts'
import { finishStart, prepareStart, type Started, startMetrics } from './start.ts'

export type ModeContext = Pick<Fixtures & Internals, 'provider' | 'provisioner' | 'record' | 'progress'> & RepeatContext

export const ROUND_TRIP = 'lifecycle.control-plane.rtt'

/** How many held sandboxes are given their warm commands and teardown at once, where they have CPUs of their own. */
const FINISHING_AT_ONCE = 10

/** Starts sandboxes one at a time, each after the last is confirmed gone. */
export async function sequential(context: ModeContext, prefix: string, count: number): Promise<void> {
  const { provisioner, record, attempts, progress } = context
  const tried = await tryRepeatedly(context, 'time to interactive', count, async (index) => {
    progress(`start ${index + 1} of ${count}`)
    try {
      const started = await (await prepareStart(provisioner))()
      let roundTrip = 0
      await finishStart(started, { record, prefix }, async (sandbox) => {
        roundTrip = await sandbox.roundTrip()
      })
      record(ROUND_TRIP, roundTrip, { ...MILLISECONDS, sandbox: started.sandbox })
      return started.ttiMs
    } finally {
      await provisioner.destroySandboxes()
    }
  })
  attempts.judge(tried, { minSuccessRate: settings().minSuccessRate, metrics: [...startMetrics(prefix), ROUND_TRIP] })
}

export function togetherMetrics(prefix: string): string[] {
  return [...startMetrics(prefix), `${prefix}.wall`, `${prefix}.first-ready`, `${prefix}.success-rate`]
}

/** Starts sandboxes `gapMs` apart. All are held until the last has answered, so that no other work is in a timing. */
export async function together(context: ModeContext, prefix: string, gapMs: number): Promise<void> {
  const { provider, provisioner, record, attempts, progress } = context
  const count = settings().burst
  const workload = { sandboxes: count, gapMs }
  const prepared: (() => Promise<Started>)[] = []
  while (prepared.length < count) prepared.push(await prepareStart(provisioner))

  progress(`starting ${count} sandboxes`)
  const { value, delayMs } = await withLoopDelay(async () => {
    const origin = now()
    const starts = await Promise.all(
      prepared.map((start, index) =>
        attempts.one(() => (gapMs * index > 0 ? sleep(gapMs * index).then(start) : start())),
      ),
    )
    // Until the last start succeeded or failed: leaving failures out would reward them.
    return { origin, starts, wallMs: now() - origin }
  })
  const { origin, starts, wallMs } = value
  const notes = { loopDelayMs: Number(delayMs.toFixed(1)) }

  const finished = await pLimit(provider.traits.sharesHost ? 1 : FINISHING_AT_ONCE).map(starts, (start, index) => {
    progress(`tearing down ${index + 1} of ${count}`)
    if (start.state !== 'passed') return start
    const finish = (): Promise<Started> =>
      finishStart(start.value, { record, prefix, workload, notes }).then(() => start.value)
    return attempts.one(finish, { sandbox: start.sandbox })
  })
  const ready = attempts.judge(finished, { minSuccessRate: settings().minSuccessRate, metrics: startMetrics(prefix) })

  const readyAt = ready.map(({ sandbox, ttiMs }) => sandbox.startup.startedAt + ttiMs - origin)
  const options = { ...MILLISECONDS, sandbox: RUNNER, workload }
  record(`${prefix}.wall`, wallMs, options)
  record(`${prefix}.first-ready`, Math.min(...readyAt), options)
  record(`${prefix}.success-rate`, (100 * ready.length) / count, { ...options, unit: '%', better: 'higher' })
}
