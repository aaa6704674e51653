import { initialize, settings } from '@blaxel/core'
import { expectOfSdk, type Sdk } from '../kit/sdk-expectation.ts'
import { type Access, API_URL } from './access.ts'

export const SDK: Sdk = { name: '@blaxel/core', testedWith: '0.3.21' }

const API_VERSION = '2026-04-28'
const MIB = 2 ** 20

/**
 * Fixes the SDK's process-wide settings, and returns the headers of this access. The SDK acts on its settings at its
 * first request. Variables cannot set them, since it ranks `blaxel.toml` and `.env` above the environment.
 */
export function pinSettings({ apiKey, workspace, region, apiUrl }: Access): Record<string, string> {
  // Each call names its own address, which the SDK rewrites unless `baseUrl` is the usual one.
  const pinned = { tracking: false, env: 'prod', baseUrl: API_URL, region }
  for (const [name, value] of Object.entries(pinned)) {
    expectOfSdk(SDK, name in Object.getPrototypeOf(settings), `settings.${name} to be a getter`)
    Object.defineProperty(settings, name, { value, configurable: true })
  }
  initialize({
    // Given a key, it does not look in ~/.blaxel.
    apiKey,
    workspace,
    // Its HTTP/2 sessions go to Blaxel's edge, whatever address a request has.
    disableH2: apiUrl !== API_URL,
    // The rest are its defaults.
    disableControlPlaneH2: false,
    forceControlPlaneH2: false,
    maxConcurrentH2Requests: 0,
    h2StreamWindowSize: 16 * MIB,
    h2ConnectionWindowSize: 32 * MIB,
  })
  const headers = new Headers(settings.headers)
  headers.set('blaxel-version', API_VERSION)
  return Object.fromEntries(headers)
}
