import type { MeteredProvider } from '../../fixtures/sandbox/provider-calls.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { settings } from '../../fixtures/settings.ts'
import { sleep } from '../../support/clock.ts'
import { randomValue } from '../../support/random-value.ts'
import { AgentSandboxes } from './agent-sandboxes.ts'
import { readAnswer } from './answer.ts'
import type { Agent } from './contract.ts'
import type { Attempt, TrialName } from './document.ts'
import { type Event, LimitReached, meter } from './meter.ts'
import { SandboxObserver } from './observer.ts'
import { MACHINE_ID_COMMAND, RECEIPT_PATH } from './receipt.ts'
import { runTool, type ToolResult } from './tools.ts'
import { TRIALS } from './trials.ts'
import { verify } from './verifier.ts'

/** Allows for several false starts, and stops a program that creates in a loop. */
const MOST_SANDBOXES = 10

export interface AttemptContext {
  agent: Agent
  prompt: string
  /** The dedicated account. */
  provider: MeteredProvider
  workspace: Sandbox
  signal: AbortSignal
}

/** Keeps the ledger abreast of what the agent creates, and stops one that spends too much. */
async function watch(agentSandboxes: AgentSandboxes, stop: AbortController): Promise<void> {
  for (;;) {
    const stopped = await sleep(agentSandboxes.lagMs, false, { signal: stop.signal }).catch(() => true)
    if (stopped) return
    await agentSandboxes.find().catch(() => undefined)
    const halt = agentSandboxes.provider.account.whyStopped()
    if (halt) stop.abort(new Error(halt))
    if (agentSandboxes.ids.length > MOST_SANDBOXES)
      stop.abort(new LimitReached(`it created more than ${MOST_SANDBOXES} sandboxes`))
  }
}

/** One agent's go at one trial, from laying out its workspace to cleaning up after its verdict. */
export async function attempt(
  trial: TrialName,
  context: AttemptContext,
): Promise<{ attempt: Attempt; events: Event[] }> {
  const { agent, prompt, provider, workspace } = context
  const value = randomValue()
  const agentSandboxes = new AgentSandboxes(provider, settings())
  const layout = await TRIALS[trial].layOut(workspace, value, provider.rehearsed)
  await workspace.writeFile('task.json', JSON.stringify({ labels: agentSandboxes.labels, ...layout.facts }, null, 2))
  const place = (await workspace.run(MACHINE_ID_COMMAND)).stdout.trim()
  const observer = new SandboxObserver({ workspace, agentSandboxes, probe: layout.probe, port: TRIALS[trial].port })
  await observer.install()
  await agentSandboxes.open()

  const stop = new AbortController()
  const watching = Promise.all([observer.attend(stop.signal), watch(agentSandboxes, stop)])
  // The model's vendor has no need of the provider's key.
  const withoutKeys = (result: ToolResult): ToolResult => ({
    ...result,
    output: provider.keys.reduce((text, key) => text.replaceAll(key, '[redacted]'), result.output),
  })
  const metered = await meter(agent, {
    prompt,
    settings: settings().agent,
    runTool: (name, input, signal) => runTool(name, input, workspace, signal).then(withoutKeys),
    signal: AbortSignal.any([context.signal, stop.signal]),
  })
  const wallMs = Math.max(metered.figures.wallMs - observer.waitedMs, 0)
  stop.abort()
  await watching

  const answer = await readAnswer(workspace)
  const own = await workspace.exec(`head -c 1000 ${RECEIPT_PATH}`, { timeoutMs: 5000 }).catch(() => undefined)
  // First, so that nothing the agent left running can create or destroy behind the verifier's back.
  await workspace.destroy().catch(() => undefined)
  const leftovers = await agentSandboxes.inspect()
  const { sandboxEvidence, errors: lookErrors } = observer
  const seen = {
    answer,
    sandboxEvidence,
    lookErrors,
    ids: agentSandboxes.ids,
    workspace: { place, receipt: own?.stdout ?? '' },
  }
  const verdict = verify({ value, layout, metered, leftovers, ...seen })
  await agentSandboxes.cleanUp(leftovers.leaked)
  return {
    attempt: { trial, ...verdict, ...metered.figures, wallMs, sandboxes: agentSandboxes.ids },
    events: metered.events,
  }
}
