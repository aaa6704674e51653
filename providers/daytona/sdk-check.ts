import { Agent, type RequestListener } from 'node:http'
import { text } from 'node:stream/consumers'
import { withProbeServer } from '../kit/probe-server.ts'
import { expectOfSdk, probeSdk } from '../kit/sdk-expectation.ts'
import { Client } from './client.ts'
import { NO_REGION, SDK, toolboxHttpOf } from './sdk-internals.ts'

const ID = 'probe'
const LISTING = { cursor: 'next', limit: '1', id: 'abc', labels: '{}', includeErroredDeleted: 'true' }

/** A request that had no answer. */
interface Dropped {
  url: URL
  body: string
}

async function probe(client: Client, dropped: Dropped[]): Promise<void> {
  const { sdk, api, events } = client
  // The global agent may be set to use a proxy, even for loopback.
  const httpAgent = new Agent()
  Object.assign(api.axios.defaults, { httpAgent })

  const sandbox = await probeSdk(SDK, 'its requests to go through Daytona.sandboxApi.axios', async (signal) => {
    const replies: unknown[] = []
    const found = await client.call(
      signal,
      () => sdk.get(ID),
      (data) => replies.push(data),
    )
    return replies.length > 0 ? found : undefined
  })
  expectOfSdk(SDK, toolboxHttpOf(sandbox)?.interceptors, 'Sandbox.axiosInstance to be an axios client')
  Object.assign(toolboxHttpOf(client.adopt(sandbox)).defaults, { httpAgent })

  await probeSdk(SDK, "a dispatched sandbox.state.updated event to set a sandbox's state", async () => {
    events.dispatch(ID, 'sandbox.state.updated', { sandbox: { id: ID, state: 'started' } })
    return sandbox.state === 'started'
  })

  await probeSdk(SDK, "a sandbox's commands to go through Sandbox.axiosInstance", async (signal) => {
    const replies: unknown[] = []
    await client.call(
      signal,
      () => sandbox.process.executeCommand('true'),
      (data) => replies.push(data),
    )
    return replies.length > 0
  })

  const expectOnce = (expected: string, work: () => Promise<unknown>, holds: (sent: Dropped) => boolean) =>
    probeSdk(SDK, expected, async (signal) => {
      await client.call(signal, work).catch(() => {})
      const [sent, ...repeats] = dropped.splice(0)
      expectOfSdk(SDK, repeats.length === 0, "its retries to be in its axios client's adapter")
      return sent && holds(sent)
    })

  const hasNoRegion = ({ body }: Dropped): boolean => !body.includes(NO_REGION)
  await expectOnce('Daytona.target to be the default region', () => sdk.create({ snapshot: ID }), hasNoRegion)
  await expectOnce(
    "SnapshotService.defaultRegionId to be a snapshot's default region",
    () => sdk.snapshot.create({ name: ID, image: ID }),
    hasNoRegion,
  )
  await expectOnce(
    'listSandboxes to take its cursor, limit, id, labels and includeErroredDeleted in the usual order',
    () => api.listSandboxes(undefined, 'next', 1, 'abc', undefined, '{}', true),
    ({ url }) => Object.entries(LISTING).every(([name, value]) => url.searchParams.get(name) === value),
  )
}

/** The SDK would tell a user whose .env has DAYTONA_API_URL that this address is used in its place. */
function quietClient(origin: string): Client {
  const { warn } = console
  console.warn = () => {}
  try {
    return new Client({ DAYTONA_API_KEY: 'dtn_probe', DAYTONA_API_URL: origin }, undefined)
  } finally {
    console.warn = warn
  }
}

/** Throws unless the patches take effect on a throwaway client. */
export function checkSdk(): Promise<void> {
  const dropped: Dropped[] = []
  const listener: RequestListener = async (request, response) => {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`)
    const body = await text(request).catch(() => '')
    if (url.pathname.split('/').includes(ID)) {
      // It passes for a sandbox's record, and for a command's result.
      const reply = { id: ID, state: 'starting', toolboxProxyUrl: url.origin, exitCode: 0, result: '' }
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
      return
    }
    if (!url.pathname.includes('socket.io')) dropped.push({ url, body })
    response.destroy()
  }
  return withProbeServer(listener, async (origin) => {
    const client = quietClient(origin)
    await probe(client, dropped).finally(() => client.close())
  })
}
