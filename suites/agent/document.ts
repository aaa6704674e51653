import { z } from 'zod'

const count = z.int().min(0)

export const TRIAL_NAMES = ['hello', 'install', 'remember', 'serve', 'break', 'real-job'] as const

export type TrialName = (typeof TRIAL_NAMES)[number]

const attempt = z
  .object({
    trial: z.string().describe(`One of ${TRIAL_NAMES.join(', ')}, or an imported table's own name.`),
    outcome: z.enum(['passed', 'failed', 'void']).describe("Void: not the agent's doing, and left out of the Tax."),
    passedAsPublished: z.boolean().optional().describe("An imported study's verdict before its correction."),
    causes: z.array(z.string()).optional().describe('no-sandbox, local-work, no-evidence, leak, cap or error.'),
    reason: z.string().optional(),
    tokens: count.optional().describe('Input and output, as the API billed them. Absent: unknown.'),
    turns: count.optional(),
    steps: count.describe('Tool calls.'),
    wallMs: z.number().min(0),
    stumbles: count.optional().describe('Tool calls that failed.'),
    humanStops: count.optional(),
    sandboxes: z.array(z.string()).optional(),
    unlabelled: z.array(z.string()).optional().describe('Sandboxes that it left alive without the labels.'),
    transcript: z.string().optional().describe("Its path in the run's folder."),
  })
  .describe("One agent's go at one trial.")

export const agentRunSchema = z.object({
  model: z.string(),
  template: z.string().describe('A hash of the prompt template, the tools and the caps.'),
  selfReported: z.boolean().optional().describe("The figures are the agent's own, and no harness measured them."),
  provider: z.string().optional().describe('Its own name, where an imported table gave it an entry for each model.'),
  attempts: z.array(attempt),
})

export type AgentRun = z.infer<typeof agentRunSchema>
export type Attempt = z.infer<typeof attempt>
