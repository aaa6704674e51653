import { z } from 'zod'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'

const READ_MS = 30_000

const loose = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined)

const answerSchema = z.object({
  output: loose(z.string()),
  exitCode: loose(z.int()),
  url: loose(z.string()),
  headers: loose(z.record(z.string(), z.string())),
})

/** What the agent claims. It counts only where it matches what the harness saw. */
export type Answer = Partial<z.infer<typeof answerSchema>>

export async function readAnswer(workspace: Sandbox): Promise<Answer> {
  try {
    return answerSchema.parse(
      JSON.parse((await workspace.exec('head -c 1000000 answer.json', { timeoutMs: READ_MS })).stdout),
    )
  } catch {
    return {}
  }
}
