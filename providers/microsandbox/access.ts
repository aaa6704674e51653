import { isLoopback } from '../../support/addresses.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { Env } from '../contract.ts'
import { apiAddress, headerVariable, requireVariables } from '../kit/access.ts'

export const KEY_VARIABLE = 'MSB_API_KEY'
export const URL_VARIABLE = 'MSB_API_URL'
/** Set by the stand-in, because the native addon opens its own sockets, which the loopback guard cannot see. */
export const CONFINED_VARIABLE = 'SANDBOX_BENCH_MICROSANDBOX_LOOPBACK_ONLY'
const API_URL = 'https://api.microsandbox.dev'

/** Always given in full, so that the SDK never chooses one from MSB_BACKEND or a profile. */
export type Backend = 'local' | { kind: 'cloud'; url: string; apiKey: string }

export function cloudBackend(env: Env): Backend {
  requireVariables([KEY_VARIABLE], env)
  const url = apiAddress(env, URL_VARIABLE, API_URL)
  if (env[CONFINED_VARIABLE] && !isLoopback(new URL(url).hostname)) {
    throw new UsageError(`In a rehearsal, ${URL_VARIABLE} must be a loopback address.`)
  }
  return { kind: 'cloud', url, apiKey: headerVariable(env, KEY_VARIABLE) }
}
