import {
  type CodeInterpreterResult,
  InvokeCodeInterpreterCommand,
  type ToolArguments,
  type ToolName,
} from '@aws-sdk/client-bedrock-agentcore'
import { head } from '../../support/text.ts'
import type { Api } from './client.ts'
import { classed } from './failures.ts'

export const callOf = (name: ToolName): string => `InvokeCodeInterpreter ${name}`

/** Uses one of a session's tools, and gives every result in the stream. */
export function invoke(
  { client, ...scope }: Api,
  sessionId: string,
  name: ToolName,
  input: ToolArguments,
  abortSignal: AbortSignal,
): Promise<CodeInterpreterResult[]> {
  return classed(callOf(name), abortSignal, async () => {
    const command = new InvokeCodeInterpreterCommand({ ...scope, sessionId, name, arguments: input })
    const { stream } = await client.send(command, { abortSignal })
    const results: CodeInterpreterResult[] = []
    for await (const { result, ...exceptions } of stream ?? []) {
      // The SDK throws an exception only if its frame is marked as one.
      if (!result) throw Object.values(exceptions)[0]
      results.push(result)
    }
    return results
  })
}

export const reasonOf = ({ content }: CodeInterpreterResult): string =>
  head(content?.map(({ text }) => text).join(' ') ?? '', 500)
