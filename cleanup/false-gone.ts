import { randomInt } from 'node:crypto'
import type { Connection } from '../providers/contract.ts'
import { withDeadline } from '../support/deadline.ts'

const COMMAND_MS = 5000
/** Some vendors list every sandbox that they ever had, and a `state` that is wrong is wrong about most. */
const SAMPLE = 3

export const FALSE_GONE = "state() calls it gone while commands run in it. Does it take a proxy's 404 for the vendor's?"

async function runsCommands(connection: Connection, id: string, timeoutMs: number): Promise<boolean> {
  const value = randomInt(1e8, 1e9)
  const output = await withDeadline(timeoutMs, (signal) =>
    connection.exec(id, `echo $((${value} + 1))`, { signal, timeoutMs }),
  ).catch(() => undefined)
  return String(output?.stdout).includes(String(value + 1))
}

/** Of sandboxes that are listed though `state` calls them gone, one that still runs a command. */
export async function findFalseGone(
  connection: Connection,
  ids: string[],
  timeoutMs: number,
): Promise<string | undefined> {
  const sample = ids.slice(-SAMPLE)
  const running = await Promise.all(
    sample.map((id) => runsCommands(connection, id, Math.min(COMMAND_MS, timeoutMs / 2))),
  )
  return sample[running.indexOf(true)]
}
