import { randomBytes } from 'node:crypto'
import { STATUS_CODES } from 'node:http'
import type { StandIn, StandInFactory } from '../../../rehearsal/contract.ts'
import { Refusal, type Route, serve } from '../../../rehearsal/http.ts'
import { Account } from './account.ts'
import { type EventFeed, serveEvents } from './events.ts'
import { previews } from './previews.ts'
import { sandboxRoutes } from './sandboxes.ts'
import { snapshotRoutes } from './snapshots.ts'
import { toolboxRoutes } from './toolbox.ts'

export interface DaytonaStandIn extends StandIn {
  account: Account
  events: EventFeed
  /** The latest requests that were served, each with the start of its body. */
  requests: { on: string; body: string }[]
}

const LOGGED_REQUESTS = 1000
const LOGGED_BYTES = 4096

const start: StandInFactory<DaytonaStandIn> = async ({ localSandboxes, faults, limits }) => {
  const apiKey = `dtn_${randomBytes(32).toString('hex')}`
  const account = new Account(localSandboxes, limits)
  const links = previews(account)
  const requests: DaytonaStandIn['requests'] = []
  const guarded = (route: Route): Route => ({
    ...route,
    handle(request) {
      if (request.headers.authorization !== `Bearer ${apiKey}`) throw new Refusal(401, 'Invalid credentials')
      requests.push({ on: route.on, body: request.body.toString('utf8', 0, LOGGED_BYTES) })
      if (requests.length > LOGGED_REQUESTS) requests.shift()
      return route.handle(request)
    },
  })
  const listening = await serve({
    faults,
    routes: [...sandboxRoutes(account), ...snapshotRoutes(account), ...toolboxRoutes(account), links.route].map(
      guarded,
    ),
    errorBody: ({ status, message, code }) => ({
      statusCode: status,
      error: STATUS_CODES[status],
      message,
      code,
      source: code ? 'DAYTONA_DAEMON' : 'DAYTONA_API',
    }),
  })
  const events = serveEvents(listening.server, account, apiKey)
  return {
    env: { DAYTONA_API_KEY: apiKey, DAYTONA_API_URL: `${listening.url}/api` },
    account,
    events,
    requests,
    // Snapshots built from an image are meant to stay, and are not counted.
    remaining: () =>
      [...account.live, ...[...account.snapshots.values()].filter(({ files }) => files)].map(({ view }) => view.id),
    async close() {
      account.close()
      events.drop()
      links.close()
      await listening.close()
    },
  }
}

export default start
