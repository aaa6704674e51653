import type { Sandbox } from '@daytonaio/sdk'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { execFramed, framesOver, type SendBare } from '../kit/framed-exec.ts'
import { unexpectedReply } from '../kit/replies.ts'
import type { Client } from './client.ts'
import { statusOf } from './errors.ts'

const EXECUTE = 'POST /process/execute'

/** Daytona returns a command's two streams as one string, and answers its own timeout with a 408. */
export function execIn(client: Client, sandbox: Sandbox, command: string, request: ExecRequest): Promise<ExecOutput> {
  const bare: SendBare = async (line, { timeoutMs, signal }) => {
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
      if (statusOf(error) === 408) return undefined
      throw error
    }
  }
  return execFramed(framesOver(bare), command, request, { bare })
}
