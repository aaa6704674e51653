import type { z } from 'zod'
import { ENVIRONMENT_PROBE, readEnvironment } from '../../../fixtures/sandbox/machine-probe.ts'
import { tail } from '../../../support/text.ts'
import type { SuiteSandbox } from '../contract.ts'

/** Follows the cgroup's quota: a thread for each of the host's cores would only be throttled. */
export async function effectiveCpus({ sandbox }: SuiteSandbox): Promise<number> {
  const vcpus = readEnvironment((await sandbox.exec(ENVIRONMENT_PROBE)).stdout)?.vcpus
  return Math.ceil(vcpus || Number((await sandbox.run('getconf _NPROCESSORS_ONLN')).stdout) || 1)
}

/** The first line that a short command prints, such as a version. */
export async function firstLine({ sandbox, env }: SuiteSandbox, command: string): Promise<string> {
  return (await sandbox.run(command, { env })).stdout.trim().split('\n')[0] as string
}

/** Reads the JSON that one of our guest programs prints. */
export function readReport<T>(program: string, schema: z.ZodType<T>, stdout: string): T {
  try {
    return schema.parse(JSON.parse(stdout))
  } catch (cause) {
    throw new Error(`${program} printed no valid report: ${tail(stdout) || '(no output)'}`, { cause })
  }
}
