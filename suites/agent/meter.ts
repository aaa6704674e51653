import { now } from '../../support/clock.ts'
import { NoAnswer, withDeadline } from '../../support/deadline.ts'
import { messageOf } from '../../support/errors.ts'
import type { Agent, AgentTask, Turn } from './contract.ts'
import type { Attempt } from './document.ts'
import type { AgentSettings } from './options.ts'
import { HELP_TOOL, TOOL_LIST, type ToolResult } from './tools.ts'

export type Event = { atMs: number } & (Turn | ({ tool: string; input: unknown } & Partial<ToolResult>))

export interface Metered {
  figures: Pick<Attempt, 'tokens' | 'turns' | 'steps' | 'wallMs' | 'stumbles' | 'humanStops'>
  events: Event[]
  /** Which cap stopped the agent. */
  capped?: string
  /** How the agent itself, or the model's API, failed. */
  error?: string
}

/** Thrown to stop an agent that has used up an allowance. */
export class LimitReached extends Error {}

export interface MeterOptions {
  prompt: string
  settings: AgentSettings
  runTool(name: string, input: unknown, signal: AbortSignal): Promise<ToolResult>
  signal: AbortSignal
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0

/** Runs an agent within its caps. Every figure is counted here, and none is taken from what the model says. */
export async function meter(agent: Agent, { prompt, settings, runTool, signal }: MeterOptions): Promise<Metered> {
  const { maxSteps, maxTokens, timeoutMs, model = '' } = settings
  const counts = { tokens: 0, turns: 0, steps: 0, stumbles: 0, humanStops: 0 }
  const events: Event[] = []
  const over = new AbortController()
  let unknown = false
  const start = now()
  const atMs = (): number => now() - start

  const task = (stopped: AbortSignal): AgentTask => ({
    model,
    prompt,
    tools: TOOL_LIST,
    signal: stopped,
    turn({ text, inputTokens, outputTokens }) {
      events.push({ atMs: atMs(), text, inputTokens, outputTokens })
      counts.turns++
      for (const used of [inputTokens, outputTokens]) {
        if (isCount(used)) counts.tokens += used
        else unknown = true
      }
      if (counts.tokens > maxTokens) over.abort(new LimitReached(`it used more than its ${maxTokens} tokens`))
    },
    async call(tool, input) {
      if (counts.steps >= maxSteps) over.abort(new LimitReached(`it was not done after its ${maxSteps} tool calls`))
      over.signal.throwIfAborted()
      stopped.throwIfAborted()
      counts.steps++
      const event = { atMs: atMs(), tool, input }
      events.push(event)
      const { output, failed } = Object.assign(event, await runTool(tool, input, stopped))
      stopped.throwIfAborted()
      if (failed) counts.stumbles++
      else if (tool === HELP_TOOL) counts.humanStops++
      return output
    },
  })

  const ending = await withDeadline(
    timeoutMs,
    (stopped) => agent(task(stopped)),
    AbortSignal.any([signal, over.signal]),
  ).then(
    () => ({}),
    (error: unknown) => {
      if (error instanceof NoAnswer) return { capped: `it was not done after its ${timeoutMs / 1000} s` }
      return error instanceof LimitReached ? { capped: error.message } : { error: messageOf(error) }
    },
  )
  const wallMs = atMs()
  over.abort(new Error('The attempt is over.'))
  const tokens = unknown || counts.turns === 0 ? undefined : counts.tokens
  return { figures: { ...counts, tokens, wallMs }, events: [...events], ...ending }
}
