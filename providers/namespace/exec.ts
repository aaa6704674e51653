import { NoAnswer, withDeadline } from '../../support/deadline.ts'
import type { Send } from '../kit/framed-exec.ts'
import type { Rest } from '../kit/rest.ts'
import { CONTAINER } from './create.ts'
import { runReply } from './messages.ts'

/** An image that names no working directory starts commands in the root, where tools such as npm misbehave. */
const LEAVE_ROOT = '[ "$PWD" != / ] || cd 2>/dev/null'

/** `RunCommandSync` has no timeout of its own, so the backstop is to stop waiting for it. */
export function sender(commands: Rest, instanceId: string): Send {
  return async (line, limits) => {
    const command = ['sh', '-c', `${LEAVE_ROOT}\n${line}`]
    const body = { instanceId, targetContainerName: CONTAINER, command: { command } }
    try {
      const { stdout, stderr } = await withDeadline(
        limits.timeoutMs,
        (signal) => commands.call('POST /RunCommandSync', { body, reply: runReply, signal }),
        limits.signal,
      )
      // A shell that could not start says why on stderr.
      return stdout || stderr
    } catch (error) {
      // The caller's own deadline is a NoAnswer too.
      limits.signal.throwIfAborted()
      if (error instanceof NoAnswer) return undefined
      throw error
    }
  }
}
