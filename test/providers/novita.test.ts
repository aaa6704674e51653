import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { novita } from '../../providers/index.ts'
import definition from '../../providers/novita/provider.ts'
import { lacksNamespaces, lacksProgram } from '../support/programs.ts'
import { call, createRequest, rehearse } from '../support/stand-in.ts'

const bodies = (standIn, on) => standIn.requests.filter((each) => each.on === on).map(({ body }) => JSON.parse(body))

async function connect(env) {
  const connection = await definition.connect({}, env)
  onTestFinished(() => connection.close())
  return connection
}

function stubEnv(name, value) {
  vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())
}

test('a legacy domain, whose ids carry a suffix, and debug mode are refused before any request', async () => {
  const env = { NOVITA_API_KEY: 'nvta_0123456789' }
  expect(definition.check({}, { ...env, NOVITA_DOMAIN: 'us-phx-1.sandbox.novita.ai' })).toEqual([])
  expect(definition.check({}, { ...env, NOVITA_DOMAIN: 'sandbox.novita.ai' })).toEqual([
    expect.stringContaining('legacy'),
  ])
  await expect(connect({ ...env, NOVITA_DOMAIN: 'sandbox-dev.novita.ai' })).rejects.toThrow(/legacy/)
  stubEnv('NOVITA_DEBUG', 'true')
  await expect(connect(env)).rejects.toThrow(/NOVITA_DEBUG/)
})

test('a bad reply is no refusal, no sign that a sandbox is gone, and shows no key', async () => {
  let reply: [number, string]
  const server = createServer((_request, response) => response.writeHead(reply[0]).end(reply[1]))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const connection = await connect({ NOVITA_API_KEY: 'nvta_hidden', NOVITA_API_URL: url, NOVITA_SANDBOX_URL: url })
  for (const body of ['{}', '<html>']) {
    reply = [200, body]
    await expect(connection.create(createRequest())).rejects.toMatchObject({ transient: true })
    await expect(connection.list({}, call())).rejects.toThrow(/unexpected reply/)
  }
  reply = [404, '<html>']
  await expect(connection.state('any', call())).rejects.toThrow(/404/)
  reply = [401, '{"message":"nvta_hidden is unknown"}']
  await expect(connection.state('any', call())).rejects.toThrow('[redacted] is unknown')
})

describe.skipIf(lacksProgram('bash') || lacksNamespaces())('against the stand-in', () => {
  test('another process finds the same id and runs a command, with no connect and no key in the guest', async () => {
    stubEnv('NOVITA_ACCESS_TOKEN', 'not-for-a-rehearsal')
    const { standIn, connection } = await rehearse(novita())
    const { id } = await connection.create(createRequest({ ttlMs: 90_500, network: false }))
    expect(bodies(standIn, 'POST /sandboxes')).toMatchObject([
      { timeout: 91, autoPause: false, allow_internet_access: false },
    ])
    const other = await connect(standIn.env)
    expect(await other.list({ run: 'test' }, call())).toEqual([
      { id, labels: { run: 'test' }, expiresAt: expect.any(Number) },
    ])
    expect(await other.exec(id, 'echo out; exit 3', call())).toEqual({ exitCode: 3, stdout: 'out\n', stderr: '' })
    const [lookup, start] = standIn.requests.slice(-2)
    expect([lookup.on, start.on]).toEqual(['GET /sandboxes/:id', 'POST /process.Process/Start'])
    expect(lookup.headers.authorization).toBeUndefined()
    expect(JSON.stringify(start.headers)).not.toContain(standIn.env.NOVITA_API_KEY)

    await other.exec(id, 'true', call({ timeoutMs: 600_000 }))
    expect(Number(standIn.requests.at(-1).headers['connect-timeout-ms'])).toBeGreaterThan(600_000)
    // A three-byte character straddles the end of a 32 KiB chunk.
    const { stdout } = await other.exec(id, "yes € | head -n 12000 | tr -d '\\n'", call())
    expect(stdout === '€'.repeat(12_000)).toBe(true)
    standIn.account.sandbox(id).state = 'paused'
    expect(await other.state(id, call())).toBe('live')
  })

  test('failures are classed, nothing is repeated, and a hanging call can be cancelled', async () => {
    const { standIn, connection } = await rehearse(novita())
    const { id } = await connection.create(createRequest())
    const calls = {
      create: (rest) => connection.create(createRequest(rest)),
      exec: (rest) => connection.exec(id, 'true', call(rest)),
      state: (rest) => connection.state(id, call(rest)),
    }
    const cases = [
      [401, 'authentication', false],
      [402, 'payment', false],
      [429, 'rate-limit', true],
      [503, 'capacity', true],
      ['lost', 'other', true],
    ]
    for (const [operation, send] of Object.entries(calls)) {
      for (const [fault, kind, transient] of cases) {
        standIn.faults.inject(operation, fault, { times: 1 })
        await expect(send(), `${operation} ${fault}`).rejects.toMatchObject({ kind, transient })
      }
      const [controller, before] = [new AbortController(), standIn.faults.calls(operation)]
      standIn.faults.inject(operation, 'hang', { times: 1 })
      const outcome = send({ signal: controller.signal }).catch((error) => error)
      await expect.poll(() => standIn.faults.calls(operation), { interval: 5 }).toBe(before + 1)
      controller.abort('enough')
      expect(await outcome).toBe('enough')
    }
    expect(await connection.list({ run: 'test' }, call())).toHaveLength(2)
  })

  test('a size is built once, without its disk, and one beyond the account is refused', async () => {
    const { standIn, connection } = await rehearse(novita(), {}, 'paid')
    const request = createRequest({ size: { vcpus: 4, memoryMiB: 8192, diskGiB: 40 }, image: 'debian:13' })
    await connection.prepare(request)
    const { id, notApplied } = await (await connect(standIn.env)).create(request)
    expect(Object.keys(notApplied)).toEqual(['diskGiB'])
    expect(standIn.account.sandbox(id).build).toMatchObject({ cpuCount: 4, memoryMB: 8192 })
    expect(bodies(standIn, 'POST /v2/templates/:id/builds/:build')).toMatchObject([{ fromImage: 'debian:13' }])
    await expect(connection.prepare(call({ size: { vcpus: 16, memoryMiB: 1024 } }))).rejects.toThrow(/CPU count/)
  })

  test('a snapshot whose reply was lost is found by its name, among others', async () => {
    const { standIn, connection } = await rehearse(novita())
    const { id } = await connection.create(createRequest())
    for (const name of ['a', 'b', 'c']) standIn.account.addTemplate(name, [], 'files')
    standIn.faults.inject('snapshot', 'lost')
    await expect(connection.snapshot(id, createRequest({ name: 'mislaid' }))).rejects.toMatchObject({ transient: true })
    const snapshot = await connection.findSnapshot('mislaid', call())
    expect(await connection.snapshotState(snapshot, call())).toBe('live')
    await connection.deleteSnapshot(snapshot, call())
    expect(await connection.snapshotState(snapshot, call())).toBe('gone')
    expect(standIn.account.snapshots()).toHaveLength(3)
  })
})
