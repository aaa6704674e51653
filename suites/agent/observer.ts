import { type CallError, timedCall } from '../../fixtures/sandbox/provider-calls.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import type { ExecResult } from '../../fixtures/sandbox/shell.ts'
import { now, sleep } from '../../support/clock.ts'
import { withDeadline } from '../../support/deadline.ts'
import { messageOf } from '../../support/errors.ts'
import { sh } from '../../support/quoting.ts'
import { randomValue } from '../../support/random-value.ts'
import type { AgentSandboxes } from './agent-sandboxes.ts'
import { readAnswer } from './answer.ts'
import { fetchPage } from './page.ts'
import { MACHINE_ID_COMMAND, RECEIPT_PATH, SECRET_PATH } from './receipt.ts'

/** What the harness saw in one of the agent's sandboxes, through its own connection to the provider. */
export interface SandboxEvidence {
  id: string
  place: string
  receipt: string
  /** A secret that the harness left there. */
  planted: string
  extra: string
  /** What the agent's address gave, or why it gave nothing. */
  served?: string
}

const LOOK_MS = 30_000
const WAIT_MS = 2 ** 30
const PIPE = '/tmp/checkpoint'

/** It only rings and waits, so the workspace holds nothing of the verifier. */
const CHECKPOINT = `#!/bin/sh
mkfifo ${PIPE}.$$ && echo $$ > ${PIPE} && cat ${PIPE}.$$
rm -f ${PIPE}.$$
`

export interface ObserverOptions {
  workspace: Sandbox
  agentSandboxes: AgentSandboxes
  probe?: string
  port?: number
}

/** Answers the agent's check-ins by looking into its sandboxes. It gathers evidence, and judges none. */
export class SandboxObserver {
  readonly sandboxEvidence: SandboxEvidence[] = []
  /** Why a look failed. */
  readonly errors: string[] = []
  /** Time that the agent spent waiting for the harness. */
  waitedMs = 0
  readonly #options: ObserverOptions
  readonly #secret = randomValue()

  constructor(options: ObserverOptions) {
    this.#options = options
  }

  async install(): Promise<void> {
    await this.#options.workspace.$`mkfifo ${PIPE} && printf %s ${CHECKPOINT} > checkpoint && chmod +x checkpoint`
  }

  /** Resolves once the signal has aborted, or the agent has broken the pipe. */
  async attend(signal: AbortSignal): Promise<void> {
    const { workspace } = this.#options
    try {
      for (;;) {
        // The last wait is left to end with the workspace, which a killed command would make slow to destroy.
        const wait = (): Promise<ExecResult> => workspace.run(`[ -p ${PIPE} ] && cat ${PIPE}`, { timeoutMs: WAIT_MS })
        const rung = await withDeadline(WAIT_MS, wait, signal)
        const start = now()
        const reply = await this.#look(signal)
        this.waitedMs += now() - start
        for (const caller of rung.stdout.match(/^\d+$/gm) ?? []) {
          await workspace.exec(sh`echo ${reply} > ${`${PIPE}.${caller}`}`, { signal, timeoutMs: LOOK_MS })
        }
      }
    } catch {}
  }

  async #look(signal: AbortSignal): Promise<string> {
    const { agentSandboxes } = this.#options
    try {
      const { lagMs } = agentSandboxes
      for (const until = now() + lagMs; ; await sleep(lagMs / 10, undefined, { signal })) {
        const late = now() >= until
        const seen = await this.#visitAll(await agentSandboxes.find(), signal)
        // A list may lag, and so far show only an earlier sandbox that has no receipt.
        if (seen.some(({ receipt }) => receipt) || (late && seen.length > 0)) return 'Checked in.'
        if (late) break
      }
    } catch (error) {
      signal.throwIfAborted()
      this.errors.push(messageOf(error))
    }
    return 'No running sandbox with the labels in task.json was found.'
  }

  async #visitAll(ids: string[], signal: AbortSignal): Promise<SandboxEvidence[]> {
    const visits = ids.map((id) => this.#visit(id, signal).catch((error: unknown) => this.#excuse(id, error)))
    const seen = (await Promise.all(visits)).filter((evidence) => evidence !== undefined)
    this.sandboxEvidence.push(...seen)
    return seen
  }

  /** A sandbox that is gone or refuses, as a stopped one does, is the agent's affair. Any other failure may not be. */
  async #excuse(id: string, error: unknown): Promise<undefined> {
    if ((error as CallError).failure !== 'refused' && (await this.#options.agentSandboxes.isLive(id)))
      this.errors.push(messageOf(error))
  }

  async #visit(id: string, signal: AbortSignal): Promise<SandboxEvidence> {
    const { agentSandboxes, probe = '', port, workspace } = this.#options
    const { provider } = agentSandboxes
    const planted = this.#secret
    const command = `${MACHINE_ID_COMMAND}; echo "$(head -n 1 ${RECEIPT_PATH})"; echo ${planted} > ${SECRET_PATH}; ${probe}`
    const { value } = await timedCall(provider, `exec in ${id}`, { timeoutMs: 2 * LOOK_MS, signal }, (signal) =>
      provider.connection.exec(id, command, { timeoutMs: LOOK_MS, signal }),
    )
    const [place = '', receipt = '', ...extra] = value.stdout.split('\n')
    const served =
      port && receipt ? await fetchPage(await readAnswer(workspace), { provider, id, port, signal }) : undefined
    return { id, place, receipt, planted, extra: extra.join('\n'), served }
  }
}
