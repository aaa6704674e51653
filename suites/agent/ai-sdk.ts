import { generateText, jsonSchema, type LanguageModel, type ModelMessage, type ToolResultPart, tool } from 'ai'
import type { Agent } from './contract.ts'
import { LimitReached } from './meter.ts'
import type { AgentSettings } from './options.ts'

const ANTHROPIC_API = 'https://api.anthropic.com/v1'
const REPLY_TOKENS = 8192

/** OpenAI's reasoning models refuse `max_tokens`, which the SDK sends, and some other servers refuse its successor. */
async function fetchWithReplyLimit(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { max_tokens, ...rest } = JSON.parse(String(init?.body)) as Record<string, unknown>
  const reply = await fetch(url, { ...init, body: JSON.stringify({ ...rest, max_completion_tokens: max_tokens }) })
  const unknown = [400, 422].includes(reply.status) && (await reply.clone().text()).includes('max_completion_tokens')
  return unknown ? fetch(url, init) : reply
}

async function connect(id: string, { api, baseUrl }: AgentSettings, apiKey?: string): Promise<LanguageModel> {
  if (api === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic')
    // Given in full, since the SDK would otherwise send a key from the environment to any address.
    return createAnthropic({ baseURL: baseUrl ?? ANTHROPIC_API, apiKey: apiKey ?? '' })(id)
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible')
  return createOpenAICompatible({ name: 'model', baseURL: baseUrl as string, apiKey, fetch: fetchWithReplyLimit })(id)
}

/** Our agent: the plainest tool loop. It takes one step at a time, so that a turn is counted before its tools run. */
export async function aiSdkAgent(settings: AgentSettings, apiKey?: string): Promise<Agent> {
  const model = await connect(settings.model as string, settings, apiKey)
  return async (task) => {
    const tools = Object.fromEntries(
      task.tools.map(({ name, description, parameters }) => [
        name,
        tool({ description, inputSchema: jsonSchema(parameters) }),
      ]),
    )
    const messages: ModelMessage[] = [{ role: 'user', content: task.prompt }]
    for (;;) {
      const { text, usage, finishReason, toolCalls, responseMessages } = await generateText({
        model,
        messages,
        tools,
        maxOutputTokens: REPLY_TOKENS,
        // A retry would hide in the wall time.
        maxRetries: 0,
        abortSignal: task.signal,
      })
      // The SDK reads a missing count as 0, which no real prompt or reply has.
      task.turn({
        text,
        inputTokens: usage.inputTokens || undefined,
        outputTokens: usage.outputTokens || (text || toolCalls.length > 0 ? undefined : 0),
      })
      // What was cut short is neither a last word nor a whole tool call.
      if (finishReason === 'length') throw new LimitReached(`a reply was cut short at ${REPLY_TOKENS} tokens`)
      if (toolCalls.length === 0) return
      const results: ToolResultPart[] = []
      for (const { toolCallId, toolName, input } of toolCalls) {
        const value = await task.call(toolName, input)
        results.push({ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value } })
      }
      messages.push(...responseMessages.filter(({ role }) => role === 'assistant'), { role: 'tool', content: results })
    }
  }
}
