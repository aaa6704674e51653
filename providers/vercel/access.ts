import { z } from 'zod'
import { epochMs } from '../../support/clock.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { Env, EnvRequirement } from '../contract.ts'
import { headerVariable, requireVariables, standInAddress } from '../kit/access.ts'

export const API_ORIGIN = 'https://api.vercel.com'
export const ORIGIN_VARIABLE = 'SANDBOX_BENCH_VERCEL_API_URL'

const TOKEN_SET = ['VERCEL_TOKEN', 'VERCEL_TEAM_ID', 'VERCEL_PROJECT_ID'] as const
export const VARIABLES: readonly EnvRequirement[] = [[TOKEN_SET, 'VERCEL_OIDC_TOKEN']]

export interface Access {
  token: string
  teamId: string
  projectId: string
  origin: string
}

const RENEW = `Get a new one with \`vercel env pull\`, or set ${TOKEN_SET.join(', ')}.`

const claimsSchema = z.object({ owner_id: z.string(), project_id: z.string(), exp: z.number().optional() })

function claimsOf(token: string): z.infer<typeof claimsSchema> {
  try {
    return claimsSchema.parse(JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()))
  } catch {
    throw new UsageError(`VERCEL_OIDC_TOKEN is not an OIDC token that names a team and a project. ${RENEW}`)
  }
}

/** Always a whole set, or a throw: an SDK call without one looks in the user's home and may start a browser login. */
export function accessOf(env: Env): Access {
  requireVariables(VARIABLES, env)
  const origin = standInAddress(env, ORIGIN_VARIABLE) ?? API_ORIGIN
  if (TOKEN_SET.every((name) => env[name]?.trim())) {
    const [token, teamId, projectId] = TOKEN_SET
    return {
      token: headerVariable(env, token),
      teamId: headerVariable(env, teamId),
      projectId: headerVariable(env, projectId),
      origin,
    }
  }
  const token = headerVariable(env, 'VERCEL_OIDC_TOKEN')
  const { owner_id: teamId, project_id: projectId, exp = Number.POSITIVE_INFINITY } = claimsOf(token)
  if (exp * 1000 <= epochMs()) throw new UsageError(`VERCEL_OIDC_TOKEN has expired. ${RENEW}`)
  return { token, teamId, projectId, origin }
}
