import type { Sandbox } from '@daytonaio/sdk'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { execFramed, type Send } from '../kit/framed-exec.ts'
import type { Client } from './client.ts'
import { statusOf } from './errors.ts'

/** Daytona returns a command's two streams as one string, and answers its own timeout with a 408. */
export function execIn(client: Client, sandbox: Sandbox, command: string, request: ExecRequest): Promise<ExecOutput> {
  const send: Send = (line, { timeoutMs, signal }) =>
    client
      .call(signal, () => sandbox.process.executeCommand(line, undefined, undefined, Math.ceil(timeoutMs / 1000)))
      .then(
        ({ result }) => result,
        (error: unknown) => {
          if (statusOf(error) === 408) return undefined
          throw error
        },
      )
  return execFramed(send, command, request)
}
