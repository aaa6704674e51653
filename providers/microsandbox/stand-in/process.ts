import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { runWithOutputFiles } from '../../../rehearsal/output-files.ts'

export interface Outcome {
  code: number
  stdout: Buffer
  stderr: Buffer
}

/** The agent's exit code for a process that a signal ended. */
const SIGNALLED = -1

export const exitWithoutOutput = (code: number): Outcome => ({ code, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) })

/** As the agent does: runs a program as the leader of a session, whose whole group `signal` kills. */
export async function runAsAgent(
  localSandboxes: LocalSandboxes,
  guest: string,
  argv: string[],
  signal: AbortSignal,
): Promise<Outcome> {
  try {
    const { exitCode, stdout, stderr } = await runWithOutputFiles(localSandboxes, guest, argv, { leader: true, signal })
    return { code: exitCode ?? SIGNALLED, stdout: Buffer.from(stdout), stderr: Buffer.from(stderr) }
  } catch {
    // The sandbox ended under it.
    return exitWithoutOutput(SIGNALLED)
  }
}
