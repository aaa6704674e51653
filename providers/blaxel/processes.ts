import { randomBytes } from 'node:crypto'
import { deleteProcessByIdentifierKill, postProcess } from '@blaxel/core'
import { z } from 'zod'
import { sleep, startTimer, stopTimer } from '../../support/clock.ts'
import { LONGEST_TIMER_MS } from '../../support/deadline.ts'
import { sh } from '../../support/quoting.ts'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { isRefusal, ProviderError } from '../errors.ts'
import { BackgroundWork } from '../kit/background-work.ts'
import { capped } from '../kit/output.ts'
import { type Api, accepted, Rejection } from './api.ts'
import type { Target } from './sandboxes.ts'

/** Blaxel's own timeout ends the wait and leaves the process running, so it is only the backstop to ours. */
const BACKSTOP_S = 5
const KILL_MS = 4000
/** A kill may overtake its command on the way to the sandbox. */
const KILL_ATTEMPTS = 3
const KILL_PAUSE_MS = 150
const CUT_HEAD = '[... truncated, see the process log file'

const endedSchema = z.object({
  status: z.enum(['completed', 'failed', 'killed', 'stopped']),
  exitCode: z.int(),
  stdout: z.string().nullable(),
  stderr: z.string().nullable(),
})

function outputOf({ status, exitCode, ...streams }: z.infer<typeof endedSchema>): ExecOutput {
  const [stdout, stderr] = [streams.stdout ?? '', streams.stderr ?? '']
  // A killed or stopped process may carry a 0 that was never its own, and death by a signal is -1.
  const known = status === 'completed' ? exitCode === 0 : status === 'failed' && exitCode > 0
  const cut = stdout.startsWith(CUT_HEAD) || stderr.startsWith(CUT_HEAD)
  return capped({ exitCode: known ? exitCode : null, stdout, stderr, ...(cut && { truncated: true }) })
}

/** The process API inside a sandbox. */
export class Processes {
  readonly #api: Api
  readonly #kills = new BackgroundWork()

  constructor(api: Api) {
    this.#api = api
  }

  async run(target: Target, line: string, { timeoutMs, signal }: ExecRequest): Promise<ExecOutput> {
    signal.throwIfAborted()
    const name = `exec-${randomBytes(12).toString('hex')}`
    const limitMs = Math.min(timeoutMs, LONGEST_TIMER_MS)
    const body = {
      name,
      // Blaxel uses the image's $SHELL, which need not be a POSIX one.
      command: sh`exec sh -c -- ${line}`,
      workingDir: target.workingDir,
      waitForCompletion: true,
      timeout: Math.ceil(limitMs / 1000) + BACKSTOP_S,
    }
    let overdue = false
    const timer = startTimer(() => {
      overdue = true
      this.#kill(target, name)
    }, limitMs)
    try {
      const outcome = await this.#api(signal, endedSchema, (scope) => postProcess({ ...scope, ...target.via, body }))
      if (outcome instanceof Rejection && outcome.status === 504) {
        const advice = 'Run work of more than a minute with sandbox.detached().'
        throw new ProviderError('other', "HTTP 504: Blaxel's edge gave up on the command", { transient: true, advice })
      }
      const output = outputOf(accepted(outcome))
      return overdue && output.exitCode === null ? { ...output, timedOut: true } : output
    } catch (error) {
      // A dropped request ends nothing. A command that was refused in time never started.
      if (overdue || !isRefusal(error)) this.#kill(target, name)
      throw error
    } finally {
      stopTimer(timer)
    }
  }

  /** Starts a process that keeps the sandbox out of standby for the rest of its life. */
  async holdAwake({ via }: Target, signal: AbortSignal): Promise<void> {
    const body = { command: 'exec sleep 2147483647', keepAlive: true, timeout: 0 }
    const running = z.object({ status: z.literal('running') })
    accepted(await this.#api(signal, running, (scope) => postProcess({ ...scope, ...via, body })))
  }

  /** Waits for the kills that are under way. */
  async settle(): Promise<void> {
    await this.#kills.settle()
  }

  /** Ends the process's group. If that fails, the backstop fails the call. */
  #kill({ via }: Target, identifier: string): void {
    const signal = AbortSignal.timeout(KILL_MS)
    const attempts = async (): Promise<void> => {
      for (let left = KILL_ATTEMPTS; left-- > 0; ) {
        const ended = await this.#api(signal, z.unknown(), (scope) =>
          deleteProcessByIdentifierKill({ ...scope, ...via, path: { identifier } }),
        ).then(
          (outcome) => !(outcome instanceof Rejection),
          () => false,
        )
        if (ended || left === 0) return
        await sleep(KILL_PAUSE_MS)
      }
    }
    this.#kills.add(attempts())
  }
}
