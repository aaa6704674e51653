import { z } from 'zod'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { runWithOutputFiles } from '../../../rehearsal/output-files.ts'

const SIGKILL_STATUS = 137

export const execSchema = z.strictObject({
  cmd: z.array(z.string()).min(1),
  timeout_seconds: z.int().positive().default(3600),
})

/** Buffers the output, and reports -1 for a killed command. A client that hangs up does not end the command. */
export async function runCommand(
  localSandboxes: LocalSandboxes,
  guest: string,
  request: z.infer<typeof execSchema>,
): Promise<object> {
  const { exitCode, stdout, stderr, timedOut } = await runWithOutputFiles(localSandboxes, guest, request.cmd, {
    leader: true,
    timeoutMs: request.timeout_seconds * 1000,
  })
  const killed = timedOut || exitCode === null || exitCode === SIGKILL_STATUS
  return { exit_code: killed ? -1 : exitCode, stdout, stderr }
}
