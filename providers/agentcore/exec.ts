import type { ExecOutput, ExecRequest } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { execFramed, framesOver, type SendBare } from '../kit/framed-exec.ts'
import { unexpectedReply } from '../kit/replies.ts'
import type { Api } from './client.ts'
import { callOf, invoke, reasonOf } from './tools.ts'

/** A session's one user is not root. Should that change, the command fails rather than run as root. */
const NOT_ROOT = `[ "$(id -u)" != 0 ] || { echo "the session's user is root" >&2; exit 126; }\n`

/** One command as it is, with the result that the API gives. */
export async function runCommand(api: Api, id: string, command: string, signal: AbortSignal): Promise<ExecOutput> {
  const results = await invoke(api, id, 'executeCommand', { command }, signal)
  const failed = results.find(({ isError, structuredContent }) => isError && !structuredContent)
  if (failed) throw new ProviderError('other', `the command failed to run: ${reasonOf(failed)}`, { transient: true })
  const outputs = results.flatMap(({ structuredContent }) => structuredContent ?? [])
  if (outputs.length === 0)
    throw unexpectedReply(callOf('executeCommand'), "it ended without the command's result", results)
  return {
    exitCode: outputs.at(-1)?.exitCode ?? null,
    stdout: outputs.map(({ stdout = '' }) => stdout).join(''),
    stderr: outputs.map(({ stderr = '' }) => stderr).join(''),
  }
}

/** Framed, since a result is one buffered string, and a failure of the tool looks like one of the command. */
export function exec(api: Api, id: string, command: string, request: ExecRequest): Promise<ExecOutput> {
  const bare: SendBare = (line, { signal }) => runCommand(api, id, line, signal)
  const line = request.unprivileged ? NOT_ROOT + command : command
  // The API has no timeout, and may not take a second command while one runs.
  return execFramed(framesOver(bare), line, request, { guestBackstop: true, bare })
}
