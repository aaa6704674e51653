import type { DetachedResult } from '../../fixtures/sandbox/detached.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { now } from '../../support/clock.ts'
import { randomValue } from '../../support/random-value.ts'
import { describeFailure } from './failure.ts'
import { COUNT_OOM_KILLS, endLeftovers, memoryLimitPrefix } from './memory.ts'

const COMMAND_MS = 20 * 60_000

interface CommandOptions {
  cwd: string
  env: Record<string, string>
  timeoutMs?: number
}

/** Runs a command under the pipeline's limits, and throws its cause and error lines unless it exits 0. */
export type RunCommand = (what: string, command: string, options: CommandOptions) => Promise<DetachedResult>

/** `deadline` is on the clock of `now()`. */
export function commandRunner(sandbox: Sandbox, deadline: number, limited: boolean): RunCommand {
  const owner = randomValue()
  let counted = Number.NaN
  // A dropped call here must not cost a figure, so the count is then unknown.
  const count = (first = ':'): Promise<number> =>
    sandbox.exec(`${first}\n${COUNT_OOM_KILLS}`, { timeoutMs: 30_000 }).then(
      ({ stdout }) => Number.parseInt(stdout, 10),
      () => Number.NaN,
    )

  return async (what, command, { cwd, env, timeoutMs: allowedMs = COMMAND_MS }) => {
    const timeoutMs = Math.min(allowedMs, deadline - now())
    if (timeoutMs <= 0) throw new Error(`${what} did not start (timeout: the pipeline's time ran out)`)
    const before = Number.isNaN(counted) ? await count() : counted
    const result = await sandbox.detached(`${memoryLimitPrefix(limited)}\n${command}`, {
      cwd,
      env: { ...env, SANDBOX_BENCH_TASK_OWNER: owner },
      timeoutMs,
      killLeftovers: true,
      wholeLog: true,
    })
    counted = await count(endLeftovers(`SANDBOX_BENCH_TASK_OWNER=${owner}`, limited))
    const kills = counted - before
    if (result.exitCode === 0) return result
    throw new Error(describeFailure(what, result, { timeoutMs, oomKills: Number.isNaN(kills) ? undefined : kills }))
  }
}
