import { Sandbox, Snapshot } from '@vercel/sandbox'
import { probeSdk } from '../kit/sdk-expectation.ts'
import { API_ORIGIN } from './access.ts'
import { Commands } from './commands.ts'
import { FinalFailure } from './failures.ts'
import { SDK } from './options.ts'
import { type Fetch, openTransport, type Transport } from './transport.ts'

const ID = 'probe'
const COMMON = {
  status: 'running',
  vcpus: 1,
  memory: 2048,
  region: ID,
  timeout: 60_000,
  cwd: '/',
  createdAt: 0,
  updatedAt: 0,
}
const SANDBOX = {
  sandbox: { ...COMMON, name: ID, persistent: false, currentSessionId: ID },
  session: { ...COMMON, id: ID, requestedAt: 0 },
  routes: [],
}
const COMMAND = { id: ID, name: 'sh', args: [], cwd: '/', sessionId: ID, startedAt: 0 }
const COMMAND_STREAM = [
  { command: { ...COMMAND, exitCode: null } },
  { stream: 'stdout', data: ID },
  { command: { ...COMMAND, exitCode: 0 } },
]

function probe(
  expected: string,
  answer: Fetch,
  holds: (transport: Transport, signal: AbortSignal) => Promise<boolean>,
): Promise<boolean> {
  const transport = openTransport({ token: ID, teamId: ID, projectId: ID, origin: API_ORIGIN }, answer)
  return probeSdk(SDK, expected, (signal) => holds(transport, signal)).finally(transport.close)
}

const answerCommand: Fetch = async (url) =>
  url.includes('/cmd')
    ? new Response(COMMAND_STREAM.map((record) => `${JSON.stringify(record)}\n`).join(''), {
        headers: { 'content-type': 'application/x-ndjson' },
      })
    : Response.json(SANDBOX)

/** Throws unless the SDK treats our transport as expected. The answers come from memory, so nothing is sent. */
export async function checkSdk(): Promise<void> {
  let requests = 0
  const refuse: Fetch = async () => {
    requests++
    return new Response(null, { status: 500 })
  }
  await probe('its requests to go through the fetch option', refuse, async ({ scope }) => {
    // It is cancelled just before it leaves, so that the SDK's own fetch could send nothing.
    const call = new AbortController()
    const getAuthHeaders = (): Promise<Record<string, string>> => scope.getAuthHeaders().finally(() => call.abort())
    await Snapshot.list({ ...scope, getAuthHeaders, signal: call.signal }).catch(() => {})
    return requests > 0
  })
  requests = 0
  await probe('an error named AbortError to be passed on, and not retried', refuse, async ({ scope }, signal) => {
    const failure = await Snapshot.list({ ...scope, signal }).catch((error: unknown) => error)
    return failure instanceof FinalFailure && requests === 1
  })
  await probe(
    "runCommand to read NDJSON from a request that has the caller's signal",
    answerCommand,
    async (transport, signal) => {
      const sandbox = await Sandbox.get({ ...transport.scope, name: ID, resume: false, signal })
      const { stdout } = await new Commands(transport).run(sandbox.currentSession(), 'true', {
        signal,
        timeoutMs: 60_000,
      })
      return stdout === ID
    },
  )
}
