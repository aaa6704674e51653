import { UsageError } from '../../support/usage-error.ts'
import type { Env } from '../contract.ts'
import { headerVariable, requireVariables, standInAddress } from '../kit/access.ts'

/** Ours, and required, because AWS keys are often in the environment for other reasons. */
export const REGION_VARIABLE = 'SANDBOX_BENCH_AGENTCORE_REGION'
export const ENDPOINT_VARIABLE = 'SANDBOX_BENCH_AGENTCORE_API_URL'
export const VARIABLES: readonly string[] = [REGION_VARIABLE, 'AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY']

export interface Access {
  region: string
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string }
  /** Absent for AWS itself. */
  endpoint?: string
}

/** Always a whole set, or a throw: the SDK would look for a missing part in profiles and instance metadata. */
export function accessOf(env: Env): Access {
  requireVariables(VARIABLES, env)
  const region = headerVariable(env, REGION_VARIABLE)
  if (!/^[a-z]{2,4}(-[a-z]+)+-\d+$/.test(region)) {
    throw new UsageError(`${REGION_VARIABLE} must be a region, such as us-east-1.`)
  }
  const credentials = {
    accessKeyId: headerVariable(env, 'AWS_ACCESS_KEY_ID'),
    secretAccessKey: headerVariable(env, 'AWS_SECRET_ACCESS_KEY'),
    sessionToken: headerVariable(env, 'AWS_SESSION_TOKEN') || undefined,
  }
  return { region, credentials, endpoint: standInAddress(env, ENDPOINT_VARIABLE) }
}
