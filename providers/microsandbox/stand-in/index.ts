import { randomBytes } from 'node:crypto'
import type { StandIn, StandInFactory } from '../../../rehearsal/contract.ts'
import { guard, Refusal, type Request, serve } from '../../../rehearsal/http.ts'
import { CONFINED_VARIABLE, KEY_VARIABLE, URL_VARIABLE } from '../access.ts'
import { Account } from './account.ts'
import { type Relay, serveAgent } from './agent.ts'
import { controlRoutes } from './control.ts'

export interface MicrosandboxStandIn extends StandIn {
  account: Account
  relay: Relay
}

/** Stands in for the cloud backend. The local one speaks to no server. */
const start: StandInFactory<MicrosandboxStandIn> = async ({ localSandboxes, faults }) => {
  const account = new Account(localSandboxes)
  const key = `msb_test_${randomBytes(16).toString('hex')}`

  function authorize({ authorization }: Request['headers']): void {
    if (authorization !== `Bearer ${key}`) throw new Refusal(401, 'unauthorized', 'invalid_api_key')
  }
  const guarded = guard((request) => {
    authorize(request.headers)
  })
  const { url, server, close } = await serve({
    routes: controlRoutes(account).map(guarded),
    faults,
    errorBody: ({ status, code, message }) => ({
      error: { code: code ?? (status === 400 ? 'invalid_request' : 'error'), message, details: null },
    }),
  })
  const relay = serveAgent(server, { account, localSandboxes, faults, authorize })

  return {
    env: { [KEY_VARIABLE]: key, [URL_VARIABLE]: url, [CONFINED_VARIABLE]: '1' },
    account,
    relay,
    remaining: () => account.all().map(({ data }) => data.spec.name),
    close() {
      relay.drop()
      return close()
    },
  }
}

export default start
