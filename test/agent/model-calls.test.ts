import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { aiSdkAgent } from '../../suites/agent/ai-sdk.ts'
import { meter } from '../../suites/agent/meter.ts'
import { loopbackServer } from '../support/server.ts'

/** Runs the agent against a server that refuses one parameter. */
async function attempt(refused, finish_reason = 'stop') {
  const limits = []
  const baseUrl = await loopbackServer(async (request, response) => {
    const body = await json(request)
    limits.push(
      Object.keys(body)
        .filter((name) => name.startsWith('max_'))
        .join(),
    )
    const reply = {
      choices: [{ finish_reason, message: { role: 'assistant', content: 'Done' } }],
      usage: { prompt_tokens: 1, completion_tokens: 1 },
    }
    response.writeHead(refused in body ? 400 : 200, { 'content-type': 'application/json' })
    response.end(
      JSON.stringify(refused in body ? { error: { message: `Unsupported parameter: '${refused}'` } } : reply),
    )
  })
  const settings = { api: 'openai', baseUrl, model: 'm', maxSteps: 5, maxTokens: 100, timeoutMs: 60_000 }
  const { capped, error } = await meter(await aiSdkAgent(settings), {
    prompt: 'p',
    settings,
    signal: new AbortController().signal,
  })
  return { limits, capped, error }
}

test("a reply is limited by OpenAI's current parameter, or by the old one where the server knows no other", async () => {
  expect(await attempt('max_tokens')).toEqual({ limits: ['max_completion_tokens'] })
  expect(await attempt('max_completion_tokens')).toEqual({ limits: ['max_completion_tokens', 'max_tokens'] })
})

test('a reply that was cut short is a cap, and not the end', async () => {
  expect((await attempt('max_tokens', 'length')).capped).toContain('cut short')
})
