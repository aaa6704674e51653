import { z } from 'zod'
import type { Sdk } from '../kit/sdk-expectation.ts'

export const SDK: Sdk = { name: '@vercel/sandbox', testedWith: '5.0.0' }

export interface VercelOptions {
  /** Such as `iad1`, which is Vercel's default. */
  region?: string
  /** The team's plan, whose limits the run keeps to. Default: `hobby`. */
  plan?: 'hobby' | 'pro' | 'enterprise'
}

export const vercelOptions: z.ZodType<VercelOptions> = z.strictObject({
  region: z
    .string()
    .regex(/^[a-z]{3}\d+$/, 'Expected a region such as iad1')
    .optional(),
  plan: z.enum(['hobby', 'pro', 'enterprise']).optional(),
})
