import { InvokeCodeInterpreterCommand } from '@aws-sdk/client-bedrock-agentcore'
import { head } from '../../support/text.ts'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { execFramed, framesOver, type SendBare } from '../kit/framed-exec.ts'
import type { Api } from './client.ts'
import { classed } from './failures.ts'

/** A session's one user is not root. Should that change, the command fails rather than run as root. */
const NOT_ROOT = `[ "$(id -u)" != 0 ] || { echo "the session's user is root" >&2; exit 126; }\n`

async function invoke(api: Api, sessionId: string, command: string, abortSignal: AbortSignal): Promise<ExecOutput> {
  const { client, ...scope } = api
  const { stream } = await client.send(
    new InvokeCodeInterpreterCommand({ ...scope, sessionId, name: 'executeCommand', arguments: { command } }),
    { abortSignal },
  )
  let printed: ExecOutput | undefined
  for await (const { result, ...exceptions } of stream ?? []) {
    // The SDK throws an exception only if its frame is marked as one.
    if (!result) throw Object.values(exceptions)[0]
    const { structuredContent: output, content, isError } = result
    if (output) {
      printed = {
        exitCode: output.exitCode ?? printed?.exitCode ?? null,
        stdout: (printed?.stdout ?? '') + (output.stdout ?? ''),
        stderr: (printed?.stderr ?? '') + (output.stderr ?? ''),
      }
    } else if (isError) {
      const reason = content?.map(({ text }) => text).join(' ') ?? ''
      throw new ProviderError('other', `the command failed to run: ${head(reason, 500)}`, { transient: true })
    }
  }
  if (printed !== undefined) return printed
  throw new ProviderError('other', "the reply ended without the command's result", { transient: true })
}

/** Framed, since a result is one buffered string, and a failure of the tool looks like one of the command. */
export function exec(api: Api, id: string, command: string, request: ExecRequest): Promise<ExecOutput> {
  const bare: SendBare = (line, { signal }) => classed(signal, () => invoke(api, id, line, signal))
  const line = request.unprivileged ? NOT_ROOT + command : command
  // The API has no timeout, and may not take a second command while one runs.
  return execFramed(framesOver(bare), line, request, { guestBackstop: true, bare })
}
