import { listSandboxes } from '@blaxel/core'
import { z } from 'zod'
import { expectOfSdk, probeSdk } from '../kit/sdk-expectation.ts'
import { API_URL } from './access.ts'
import type { Api } from './api.ts'
import { SDK } from './sdk-internals.ts'

const HEADERS = { 'x-blaxel-authorization': 'Bearer probe', 'x-blaxel-workspace': 'probe', 'blaxel-version': 'probe' }

/** The SDK's crash reporting starts at its first request, by listening for this. */
const crashListeners = (): number => process.listenerCount('uncaughtExceptionMonitor')

/** Throws unless the SDK leaves a request as it was given. Its signal has aborted, so no fetch would send it. */
export async function checkSdk(api: Api): Promise<void> {
  const listeners = crashListeners()
  const { url, headers } = await probeSdk(
    SDK,
    'a request function to use the fetch that it is given',
    async (signal) => {
      let sent: Request | undefined
      const fetch = async (request: Request): Promise<Response> => {
        sent = request
        return Response.json([])
      }
      await api(signal, z.unknown(), (scope) =>
        listSandboxes({ ...scope, baseUrl: API_URL, headers: HEADERS, signal: AbortSignal.abort(), fetch }),
      )
      return sent
    },
  )
  expectOfSdk(SDK, url.startsWith(`${API_URL}/`), 'settings.baseUrl to decide whether an address is rewritten')
  const kept = Object.entries(HEADERS).every(([name, value]) => headers.get(name) === value)
  expectOfSdk(SDK, kept, "authenticated: false to keep a request's own headers")
  expectOfSdk(SDK, crashListeners() <= listeners, 'settings.tracking to switch crash reporting off')
}
