import type { Env, EnvRequirement } from '../contract.ts'
import { apiAddress, headerVariable, requireVariables } from '../kit/access.ts'

const KEY_NAMES = ['RUN_CLOUD_API_KEY', 'RUN_CLOUD_API_TOKEN'] as const
export const VARIABLES: readonly EnvRequirement[] = [KEY_NAMES]

export interface Access {
  key: string
  base: string
}

export function accessOf(env: Env): Access {
  requireVariables(VARIABLES, env)
  return {
    key: headerVariable(env, KEY_NAMES[0]) || headerVariable(env, KEY_NAMES[1]),
    base: apiAddress(env, 'RUN_CLOUD_API_URL', 'https://api.run.cloud'),
  }
}
