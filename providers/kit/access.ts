import { isLoopback } from '../../support/addresses.ts'
import { messageOf } from '../../support/errors.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { Env, EnvRequirement } from '../contract.ts'
import { missingVariables } from '../readiness.ts'

export function requireVariables(requirements: readonly EnvRequirement[], env: Env): void {
  const missing = missingVariables(requirements, env)
  if (missing.length > 0) throw new UsageError(`${missing.join('; ')}.`)
}

/** Checked ahead of any request, because an HTTP client quotes the header that it refuses. */
export function headerSafe(value: string, source: string): string {
  if (/^[!-~]*$/.test(value)) return value
  throw new UsageError(`${source} holds a space, a line break or a character outside ASCII. Copy it again.`)
}

/** A variable that is sent in a header. It is empty if unset. */
export function headerVariable(env: Env, name: string): string {
  return headerSafe(env[name]?.trim() ?? '', name)
}

/** Whether a key sent there is kept from the network. */
export function isConfidential(url: URL | null): url is URL {
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname))
}

/** The address without a final slash, query or fragment, so that a path can follow it. */
export function baseOf(url: URL): string {
  return url.origin + url.pathname.replace(/\/$/, '')
}

/** The vendor's usual address, or the one that the variable gives in its place. */
export function apiAddress(env: Env, name: string, usual: string): string {
  const url = URL.parse(env[name]?.trim() || usual)
  if (isConfidential(url)) return baseOf(url)
  throw new UsageError(`${name} must be an https:// address, or an http:// one on loopback. Correct it, or unset it.`)
}

/** The origin in a variable that only a stand-in sets, if it is set. */
export function standInAddress(env: Env, name: string): string | undefined {
  const given = env[name]?.trim()
  if (!given) return undefined
  const url = URL.parse(given)
  if (isConfidential(url) && isLoopback(url.hostname)) return url.origin
  throw new UsageError(`${name} is for a stand-in, and must be a loopback URL. Unset it to use the live service.`)
}

/** The result of a provider's `check`, from a function that throws at the first problem. */
export function problemsOf(check: () => unknown): string[] {
  try {
    check()
    return []
  } catch (error) {
    return [messageOf(error)]
  }
}
