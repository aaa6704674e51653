import type { Connection } from '../../providers/contract.ts'
import { classify } from '../../providers/errors.ts'
import { shownReply } from '../../providers/kit/replies.ts'
import { now } from '../../support/clock.ts'
import type { LoggedCall } from './manifest.ts'

const METHODS = ['prepare', 'create', 'exec', 'writeFile', 'readFile', 'state', 'list', 'destroy'] as const

const brief = (value: unknown): unknown => (value instanceof Uint8Array ? `${value.length} bytes` : value)

/** From now on, notes each call on the connection. A poll that gets the same answer again is noted once. */
export function logCalls(connection: Connection): LoggedCall[] {
  const calls: LoggedCall[] = []
  for (const call of METHODS) {
    const method = connection[call]?.bind(connection) as ((...args: unknown[]) => Promise<unknown>) | undefined
    if (!method) continue
    const logged = async (...args: unknown[]): Promise<unknown> => {
      const { signal: _signal, ...request } = args.at(-1) as object & { signal: unknown }
      const asked = shownReply([...args.slice(0, -1).map(brief), request])
      // It stands until the call ends, which one that hangs never does.
      const entry: LoggedCall = { call, asked, ms: 0, error: 'no answer' }
      const start = now()
      calls.push(entry)
      try {
        const value = await method(...args)
        Object.assign(entry, { error: undefined, answer: shownReply(brief(value)) })
        return value
      } catch (error) {
        entry.error = classify(error).message
        throw error
      } finally {
        entry.ms = Math.round(now() - start)
        const before = calls.at(-2)
        const isRepeat =
          before && (['call', 'asked', 'answer', 'error'] as const).every((key) => before[key] === entry[key])
        if (calls.at(-1) === entry && isRepeat) calls.pop()
      }
    }
    Object.assign(connection, { [call]: logged })
  }
  return calls
}
