import { z } from 'zod'
import type { Suite } from '../manifest.ts'

const call = z.object({
  call: z.string(),
  asked: z.string(),
  ms: z.number(),
  answer: z.string().optional(),
  error: z.string().optional(),
})

export type LoggedCall = z.infer<typeof call>

declare module '../../analysis/run-document.ts' {
  interface Findings {
    calls?: LoggedCall[]
  }
}

/** Short, so that the least plan allows the sandbox's lifetime. */
export const CHECK_MS = 2 * 60_000

export const keyCheck: Suite<'key-check'> = {
  name: 'key-check',
  order: 90,
  profiles: [],
  asSold: () => true,
  diagnostic: true,
  plan: () => ({ sandboxes: 1, workMs: CHECK_MS }),
  findings: { field: 'calls', schema: z.array(call).describe('Each call of `sandbox-bench check`, and its answer.') },
  commands: [
    {
      name: 'check',
      description: 'try a key with one sandbox, end to end, and write a redacted record for a bug report',
      arguments: [['<provider>']],
      load: () => import('./command.ts'),
    },
  ],
}
