import { UsageError } from '../../support/usage-error.ts'
import type { Env } from '../contract.ts'
import { apiAddress, headerVariable, requireVariables } from '../kit/access.ts'

export const API_URL = 'https://api.blaxel.ai/v0'
const RUN_URL = 'https://run.blaxel.ai'

export const VARIABLES = ['BL_API_KEY', 'BL_WORKSPACE'] as const
/** A region becomes part of a host name. */
export const REGION = /^[a-z0-9]+(-[a-z0-9]+)*$/

export interface Access {
  apiKey: string
  workspace: string
  region: string | undefined
  apiUrl: string
  runUrl: string
}

export function accessOf(env: Env, region = env.BL_REGION?.trim() || undefined): Access {
  requireVariables(VARIABLES, env)
  if (region && !REGION.test(region)) throw new UsageError('BL_REGION is not a region such as us-pdx-1. Correct it.')
  return {
    apiKey: headerVariable(env, 'BL_API_KEY'),
    workspace: headerVariable(env, 'BL_WORKSPACE'),
    region,
    apiUrl: apiAddress(env, 'BL_API_URL', API_URL),
    runUrl: apiAddress(env, 'BL_RUN_URL', RUN_URL),
  }
}
