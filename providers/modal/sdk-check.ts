import { once } from 'node:events'
import type { Server } from 'node:http'
import { withProbeServer } from '../kit/probe-server.ts'
import { probeSdk, sdkDependency } from '../kit/sdk-expectation.ts'
import { openClient } from './client.ts'
import { Code } from './errors.ts'
import { SDK } from './options.ts'
import { interceptedCalls, ROUTER } from './sdk-internals.ts'

type ClientError = new (path: string, code: number, details: string) => Error

async function probe(origin: string, server: Server): Promise<void> {
  const account = { serverUrl: origin, tokenId: 'ak-probe', tokenSecret: 'as-probe', environment: 'probe' }
  const { sdk, close } = openClient(account, false)
  // A call that slips past the patch would be repeated for a long time.
  const escaped = once(server, 'connection').then((): string[] => [])
  const isOne = async (calls: Promise<string[]>): Promise<boolean> =>
    (await Promise.race([calls, escaped])).length === 1
  try {
    await probeSdk(
      SDK,
      "the command router's calls to go through grpc-js's Client, where they are stopped",
      async () => {
        Object.assign(sdk.cpClient, {
          sandboxGetTaskIdV2: async () => ({ taskId: 'ta-probe' }),
          sandboxGetCommandRouterAccess: async () => ({ url: origin.replace('http:', 'https:'), jwt: '' }),
        })
        const sandbox = await sdk.sandboxes.fromId('sb-probe')
        return isOne(interceptedCalls(ROUTER, () => sandbox.exec(['true']))).finally(() => sandbox.detach())
      },
    )
    await probeSdk(SDK, 'the call option retries: 0 to switch off retries to the control plane', () => {
      const { ClientError } = sdkDependency<{ ClientError: ClientError }>(SDK, 'nice-grpc')
      const outage = (path: string): Error => new ClientError(path, Code.UNAVAILABLE, 'probe')
      return isOne(interceptedCalls('/', () => sdk.cpClient.authTokenGet({}), outage))
    })
  } finally {
    close()
  }
}

/** Throws unless a throwaway client's calls are caught, and are not repeated. */
export function checkSdk(): Promise<void> {
  return withProbeServer((_request, response) => response.destroy(), probe)
}
