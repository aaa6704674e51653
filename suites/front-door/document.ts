import { z } from 'zod'

const evidence = z.object({
  url: z.string(),
  redirects: z.array(z.string()).optional(),
  status: z.int().optional(),
  contentType: z.string().optional(),
  excerpt: z.string().optional(),
})

const finding = z.object({
  id: z.string(),
  group: z.string(),
  weight: z.number().min(0).describe('0: shown and not scored.'),
  verdict: z.enum(['pass', 'fail', 'not-applicable', 'unknown']),
  reason: z.string(),
  evidence: z.array(evidence),
})

export const scanSchema = z
  .object({
    version: z.string().describe('Of the checks and their weights. Only equal versions are comparable.'),
    links: z.object({ site: z.string(), docs: z.string(), api: z.string().optional(), oauth: z.boolean().optional() }),
    score: z
      .object({ low: z.number(), high: z.number(), grade: z.string() })
      .optional()
      .describe(
        "Out of 100, with unknowns as fails and then as passes. The grade is the low one's. Absent: unreachable.",
      ),
    findings: z.array(finding),
  })
  .describe("What an agent can discover at a provider's site, docs and API.")

export type Scan = z.infer<typeof scanSchema>
export type Finding = z.infer<typeof finding>
export type FindingEvidence = z.infer<typeof evidence>
