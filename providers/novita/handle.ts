import type { Sandbox } from 'novita-sandbox'
import { messageOf } from '../../support/errors.ts'
import type { Handle } from '../e2b/protocol/client.ts'
import type { StartOptions } from '../e2b/protocol/command.ts'
import { httpError } from '../errors.ts'

interface ProcessEvent {
  event?: { event: { case?: string; value?: { output?: { case?: string; value: Uint8Array } } } }
}

/** The protected `commands.rpc`. */
interface Rpc {
  start(request: unknown, options: object): AsyncIterable<ProcessEvent>
  sendSignal(request: unknown, options: object): Promise<unknown>
}

/** An SDK object with members replaced for one call. */
const variant = <T extends object>(original: T, members: object): T => Object.assign(Object.create(original), members)

/** Takes the output as bytes. The SDK would keep all of it, and decode each chunk alone, which splits characters. */
async function* diverted(events: AsyncIterable<ProcessEvent>, options: StartOptions): AsyncGenerator<ProcessEvent> {
  try {
    for await (const message of events) {
      const output = message.event?.event.value?.output
      if (output?.case === 'stdout') options.onStdout?.(output.value)
      else if (output?.case === 'stderr') options.onStderr?.(output.value)
      else yield message
    }
  } catch (error) {
    // The SDK would report a rate limit or an outage as a lost sandbox.
    const status = Number(/\] HTTP (\d{3})$/.exec(messageOf(error))?.[1])
    if (!status) throw error
    throw httpError(status, status === 502 ? 'the sandbox is probably not running' : 'the command was not started')
  }
}

/** The SDK's own calls, made cancellable: none of them takes a signal. */
export function handleOf(sandbox: Sandbox): Handle {
  const { rpc } = sandbox.commands as unknown as { rpc: Rpc }
  const filesUntil = (signal: AbortSignal): Sandbox['files'] =>
    variant(sandbox.files, { connectionConfig: { getSignal: () => signal } })
  return {
    sandboxId: sandbox.sandboxId,
    trafficAccessToken: sandbox.trafficAccessToken,
    getHost: (port) => sandbox.getHost(port),
    commands: {
      run(command, options) {
        const { signal, timeoutMs, user, envs } = options
        const cancellable: Rpc = {
          start: (request, call) => diverted(rpc.start(request, { ...call, signal }), options),
          sendSignal: (request, call) => rpc.sendSignal(request, { ...call, signal }),
        }
        return variant(sandbox.commands, { rpc: cancellable }).run(command, { background: true, timeoutMs, user, envs })
      },
    },
    files: {
      write: (path, data, { signal }) => filesUntil(signal).write(path, data),
      read: (path, { format, signal }) => filesUntil(signal).read(path, { format }),
    },
  }
}
