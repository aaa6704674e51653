import type { Sandbox } from '@daytonaio/sdk'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { execFramed, type Send } from '../kit/framed-exec.ts'
import { unexpectedReply } from '../kit/replies.ts'
import type { Client } from './client.ts'
import { statusOf } from './errors.ts'

const EXECUTE = 'POST /process/execute'

/** Daytona returns a command's two streams as one string, and answers its own timeout with a 408. */
export async function execIn(
  client: Client,
  sandbox: Sandbox,
  command: string,
  request: ExecRequest,
): Promise<ExecOutput> {
  async function execute(line: string, { timeoutMs, signal }: ExecRequest): Promise<ExecOutput> {
    let reply: unknown
    try {
      const { exitCode, result } = await client.call(
        signal,
        () => sandbox.process.executeCommand(line, undefined, undefined, Math.ceil(timeoutMs / 1000)),
        (data) => {
          reply = data
        },
      )
      if (typeof exitCode !== 'number') throw unexpectedReply(EXECUTE, 'it has no exit code', reply)
      // The daemon gives -1 where it has no status.
      return { exitCode: exitCode < 0 ? null : exitCode, stdout: result, stderr: '' }
    } catch (error) {
      if (statusOf(error) === 408) return { exitCode: null, stdout: '', stderr: '', timedOut: true }
      throw error
    }
  }
  if (request.plain) return execute(command, request)
  const send: Send = (line, limits) =>
    execute(line, limits).then(({ timedOut, stdout }) => (timedOut ? undefined : stdout))
  return execFramed(send, command, request)
}
