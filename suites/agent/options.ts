import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { z } from 'zod'
import { SANDBOX_COUNT } from '../../config/count-limits.ts'
import { UsageError } from '../../support/usage-error.ts'
import { fromVariable, SWITCH } from '../../support/variables.ts'

export interface AgentSettings {
  /** The model's id. The agent trials run only when one is named. */
  model?: string
  /** Default: `anthropic`, or `openai-compatible` when `baseUrl` is set. */
  api: 'anthropic' | 'openai-compatible'
  baseUrl?: string
  /** A module whose default export is an `Agent`, to use in place of ours. */
  module?: string
  /** Attempts at each trial. Default: 3. */
  repeats: number
  /** Tool calls in one attempt. Default: 40. */
  maxSteps: number
  /** Tokens in one attempt. Default: 500,000. */
  maxTokens: number
  /** The time for one attempt. Default: ten minutes. */
  timeoutMs: number
  /** Lets code that a model wrote hold a live key. */
  consent: boolean
}

const text = z.string().min(1)
const url = z.url({ protocol: /^https?$/ })
const api = z.enum(['anthropic', 'openai-compatible'])
const count = z.int().positive()
const typed = (schema: z.ZodType<number, number>): z.ZodType<number> => z.coerce.number().pipe(schema)

export const agentSchema = z.strictObject({
  model: text.optional(),
  api: api.optional(),
  baseUrl: url.optional(),
  module: text.optional(),
  repeats: SANDBOX_COUNT.default(3),
  maxSteps: count.default(40),
  maxTokens: count.default(500_000),
  timeoutMs: count.default(600_000),
  consent: z.boolean().default(false),
})

export function resolveAgent(given: z.infer<typeof agentSchema>, root: string): AgentSettings {
  const baseUrl = fromVariable('AGENT_BASE_URL', url) ?? given.baseUrl
  const path = fromVariable('AGENT_MODULE', text) ?? given.module
  const agent: AgentSettings = {
    model: fromVariable('AGENT_MODEL', text) ?? given.model,
    api: fromVariable('AGENT_API', api) ?? given.api ?? (baseUrl ? 'openai-compatible' : 'anthropic'),
    baseUrl,
    module: path && resolve(root, path),
    repeats: fromVariable('AGENT_REPEATS', typed(SANDBOX_COUNT)) ?? given.repeats,
    maxSteps: fromVariable('AGENT_MAX_STEPS', typed(count)) ?? given.maxSteps,
    maxTokens: fromVariable('AGENT_MAX_TOKENS', typed(count)) ?? given.maxTokens,
    timeoutMs: fromVariable('AGENT_TIMEOUT_MS', typed(count)) ?? given.timeoutMs,
    consent: fromVariable('AGENT_CONSENT', SWITCH) ?? given.consent,
  }
  if (agent.module && !existsSync(agent.module)) throw new UsageError(`agent.module: ${agent.module} does not exist.`)
  if (agent.api === 'openai-compatible' && !baseUrl) {
    throw new UsageError('An OpenAI-compatible model needs agent.baseUrl or SANDBOX_BENCH_AGENT_BASE_URL.')
  }
  return agent
}
