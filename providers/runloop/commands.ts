import type { Runloop } from '@runloop/api-client'
import { z } from 'zod'
import { withDeadline } from '../../support/deadline.ts'
import { sh } from '../../support/quoting.ts'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { BackgroundWork } from '../kit/background-work.ts'
import { CappedOutput, streamsOf } from '../kit/output.ts'
import { shellArguments } from '../kit/shell-arguments.ts'
import { ask } from './api.ts'
import { LONGEST_LIFE_MS } from './plans.ts'

/** Only the first reply names the execution to kill, so it is held for this long and not for the default 25 s. */
const HOLD_MS = 1000
const KILL_MS = 10_000
/** A reply has only this many of each stream's last lines. */
const TAIL_LINES = 100

const execution = z.object({
  execution_id: z.string().min(1),
  status: z.string(),
  exit_status: z.int().nullish(),
  stdout: z.string().nullish(),
  stderr: z.string().nullish(),
  stdout_truncated: z.boolean().nullish(),
  stderr_truncated: z.boolean().nullish(),
})
type Execution = z.infer<typeof execution>

/** Runs commands. Runloop has no timeout for one, and hanging up ends nothing, so both take a kill. */
export class Commands {
  readonly #api: Runloop['devboxes']
  readonly #kills = new BackgroundWork()

  constructor(client: Runloop) {
    this.#api = client.devboxes
  }

  async run(id: string, line: string, { signal, timeoutMs, unprivileged, plain }: ExecRequest): Promise<ExecOutput> {
    signal.throwIfAborted()
    const overdue = AbortSignal.timeout(Math.ceil(Math.min(timeoutMs, LONGEST_LIFE_MS)))
    const command = plain ? line : sh`sh ${shellArguments(line, unprivileged)} </dev/null`
    // It has a signal of its own, since a cancelled call still needs the reply.
    const first = new AbortController()
    const started = ask('devboxes.execute', first.signal, execution, (options) =>
      timeoutMs < HOLD_MS && !plain
        ? this.#api.executeAsync(id, { command }, options)
        : this.#api.execute(id, { command, optimistic_timeout: plain ? undefined : HOLD_MS / 1000 }, options),
    )
    let ended: { view: Execution; timedOut?: boolean }
    try {
      ended = await this.#finish(id, await withDeadline(LONGEST_LIFE_MS, () => started, signal), overdue, signal)
    } catch (error) {
      this.#abandon(id, started, first)
      throw error
    }
    const { view, timedOut } = ended
    const [stdout, stderr] = await Promise.all([
      this.#whole(id, view, 'stdout', signal),
      this.#whole(id, view, 'stderr', signal),
    ])
    const code = view.exit_status ?? -1
    return { exitCode: timedOut || code < 0 ? null : code, ...streamsOf(stdout, stderr), ...(timedOut && { timedOut }) }
  }

  /** Waits for the kills that are under way. */
  async settle(): Promise<void> {
    await this.#kills.settle()
  }

  async #finish(
    id: string,
    begun: Execution,
    overdue: AbortSignal,
    signal: AbortSignal,
  ): Promise<{ view: Execution; timedOut?: boolean }> {
    if (begun.status === 'completed') return { view: begun }
    const { executions } = this.#api
    // The SDK asks again after each 408, which only says that the command is still running.
    const completion = (until: AbortSignal): Promise<Execution> =>
      ask('executions.awaitCompleted', until, execution, (options) =>
        executions.awaitCompleted(id, begun.execution_id, options),
      )
    try {
      return { view: await completion(AbortSignal.any([signal, overdue])) }
    } catch (error) {
      if (signal.aborted || !overdue.aborted) throw error
    }
    try {
      await this.#kill(id, begun, signal)
    } catch (error) {
      // It may have finished while the kill was on its way.
      const view = await ask('executions.retrieve', signal, execution, (options) =>
        executions.retrieve(id, begun.execution_id, {}, options),
      )
      if (view.status === 'completed') return { view }
      throw error
    }
    return { view: await withDeadline(KILL_MS, completion, signal), timedOut: true }
  }

  #kill(id: string, { execution_id }: Execution, signal: AbortSignal): Promise<unknown> {
    return ask('executions.kill', signal, z.unknown(), (options) =>
      this.#api.executions.kill(id, execution_id, { kill_process_group: true }, options),
    )
  }

  /** Ends a command that nobody waits for. If that fails, it ends with its devbox. */
  #abandon(id: string, started: Promise<Execution>, first: AbortController): void {
    const kill = withDeadline(KILL_MS, async (signal) => {
      const begun = await started
      if (begun.status !== 'completed') await this.#kill(id, begun, signal)
    })
    this.#kills.add(kill.finally(() => first.abort()))
  }

  /** A stream whose tail may not be all of it is read again from its start. */
  async #whole(id: string, view: Execution, name: 'stdout' | 'stderr', signal: AbortSignal): Promise<CappedOutput> {
    const [output, tail] = [new CappedOutput(), view[name] ?? '']
    // The spec ties the flag to size limits, so a full count of lines is not trusted either.
    if (!view[`${name}_truncated`] && tail.split('\n').length < TAIL_LINES) {
      output.push(tail)
      return output
    }
    const method = name === 'stdout' ? 'streamStdoutUpdates' : 'streamStderrUpdates'
    await ask(`executions.${method}`, signal, z.unknown(), async (options) => {
      let length = 0
      for await (const chunk of await this.#api.executions[method](id, view.execution_id, {}, options)) {
        output.push(chunk.output)
        length += chunk.output.length
      }
      if (length < tail.trimEnd().length) throw new Error(`the command's ${name} ended early`)
    })
    return output
  }
}
