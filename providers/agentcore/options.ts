import { z } from 'zod'

export interface AgentcoreOptions {
  /** The id of a code interpreter in your account. Default: AWS's own, `aws.codeinterpreter.v1`. */
  codeInterpreter?: string
  /** Says that `codeInterpreter` reaches the internet, as it does in the `PUBLIC` network mode. Default: `false`. */
  internet?: boolean
  /** AWS has one set of default quotas. Give raised ones as the entry's `quota`. */
  plan?: 'default'
}

export const SYSTEM_INTERPRETER = 'aws.codeinterpreter.v1'
export const MAX_LIFETIME_MS = 8 * 3_600_000

export const agentcoreOptions: z.ZodType<AgentcoreOptions> = z
  .strictObject({
    codeInterpreter: z
      .string()
      .regex(/^[a-zA-Z][\w.-]*$/, "Expected a code interpreter's id, not its ARN")
      .optional(),
    internet: z.boolean().optional(),
    plan: z.literal('default').optional(),
  })
  .refine(({ codeInterpreter = SYSTEM_INTERPRETER, internet }) => !internet || codeInterpreter !== SYSTEM_INTERPRETER, {
    path: ['internet'],
    message: `${SYSTEM_INTERPRETER} has no internet. Set codeInterpreter to one of your own`,
  })
