import { z } from 'zod'
import type { Env } from '../contract.ts'
import type { Sdk } from '../kit/sdk-expectation.ts'

export const SDK: Sdk = { name: 'modal', testedWith: '0.11.2' }

export const MAX_LIFETIME_MS = 24 * 3_600_000

/** Commands start here, so that file calls, which take only absolute paths, need not ask where that is. */
export const WORKDIR = '/root'

export interface ModalOptions {
  /** Default: `gvisor`. Always sent, since Modal would otherwise choose. */
  runtime?: 'gvisor' | 'vm'
  /** The App that holds the sandboxes, made if it is missing. Default: `sandbox-bench`. */
  app?: string
  /** The workspace's plan, whose limits the run keeps to. Default: `starter`. */
  plan?: 'starter' | 'team'
  region?: string
  cloud?: string
  /** Lets the SDK repeat failed calls to a sandbox's command router. Its waits then count in timings. */
  routerRetries?: boolean
}

export type Settings = ModalOptions & Required<Pick<ModalOptions, 'runtime' | 'app' | 'routerRetries'>>

export const modalOptions: z.ZodType<Settings, ModalOptions> = z.strictObject({
  runtime: z.enum(['gvisor', 'vm']).default('gvisor'),
  app: z
    .string()
    .regex(/^[\w.-]{1,64}$/, 'Expected at most 64 letters, digits, dots, hyphens and underscores')
    .default('sandbox-bench'),
  plan: z.enum(['starter', 'team']).optional(),
  region: z.string().min(1).optional(),
  cloud: z.string().min(1).optional(),
  routerRetries: z.boolean().default(false),
})

export interface Account {
  tokenId: string
  tokenSecret: string
  environment: string
  serverUrl: string
}

export function accountOf(env: Env): Account {
  return {
    tokenId: env.MODAL_TOKEN_ID?.trim() ?? '',
    tokenSecret: env.MODAL_TOKEN_SECRET?.trim() ?? '',
    environment: env.MODAL_ENVIRONMENT?.trim() ?? '',
    serverUrl: env.MODAL_SERVER_URL?.trim() || 'https://api.modal.com:443',
  }
}

const NEW_TOKEN = "Create one with `modal token new`, or under API Tokens in the workspace's settings."

/** Mistakes that show without a request. No value is quoted. */
export function variableProblems(env: Env): string[] {
  const { tokenId, tokenSecret, serverUrl } = accountOf(env)
  const problems: string[] = []
  if (tokenId.startsWith('wk-')) {
    problems.push(
      `MODAL_TOKEN_ID is a proxy token (wk-), which only calls web endpoints. Sandboxes need an API token (ak-). ${NEW_TOKEN}`,
    )
  } else if (tokenSecret.startsWith('ws-')) {
    problems.push(
      `MODAL_TOKEN_SECRET belongs to a proxy token (ws-). Sandboxes need an API token's (as-). ${NEW_TOKEN}`,
    )
  } else if (tokenId.startsWith('as-') || tokenSecret.startsWith('ak-')) {
    problems.push(
      'MODAL_TOKEN_ID and MODAL_TOKEN_SECRET look swapped: the id starts with ak-, and the secret with as-.',
    )
  }
  if (!/^https?:\/\/[^/,@\s]+$/.test(serverUrl) || !URL.canParse(serverUrl)) {
    problems.push('MODAL_SERVER_URL must have the form https://host:port, with no path.')
  }
  return problems
}

/** Rounds up, in milliseconds: the SDK throws for zero and for a fraction of a second. */
export function wholeSeconds(ms: number): number {
  return Math.max(Math.ceil(ms / 1000), 1) * 1000
}
