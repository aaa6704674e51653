import { expect, test } from 'vitest'
import { e2b, novita } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { COMMON_SIZE, HOUR_MS } from '../../../providers/quota.ts'
import { expectAnyPath } from '../../support/files.ts'
import { lacksNamespaces, lacksProgram } from '../../support/programs.ts'
import { loopbackServer } from '../../support/server.ts'
import { call, createRequest, rehearse } from '../../support/stand-in.ts'

const BOTH = [
  ['e2b', e2b, 'hobby'],
  ['novita', novita, 'free'],
]
const LASTING = { kind: 'quota', lasting: true, message: expect.stringContaining('`plan`') }

test('the entry plan is the default, and another plan has a longer lifetime', async () => {
  const entries = [e2b(), e2b({ plan: 'pro' }), novita(), novita({ plan: 'paid' })]
  const loaded = await Promise.all(entries.map((entry) => loadProvider(entry, '/')))
  expect(loaded.map(({ quota }) => quota.maxLifetimeMs / HOUR_MS)).toEqual([1, 24, 1, 3])
})

test("e2b: a create over the rate is refused, with the vendor's wait", async () => {
  const { standIn, connection } = await rehearse(e2b(), {}, 'hobby')
  standIn.limits.quota.rates = [{ creates: 1, perMs: HOUR_MS }]
  await connection.create(createRequest())
  const error = await connection.create(createRequest()).catch((error) => error)
  expect(error).toMatchObject({ kind: 'rate-limit', message: expect.stringMatching(/POST \/v2\/sandboxes.*`plan`/) })
  expect(error.retryAfterMs).toBeGreaterThan(HOUR_MS / 2)
  expect([standIn.faults.calls('create'), standIn.limits.refusals.length]).toEqual([2, 1])
})

test.for(BOTH)('%s: the entry plan gives the common size, and refuses what it lacks', async ([, entry, plan]) => {
  const { standIn, connection } = await rehearse(entry(), {}, plan)
  Object.assign(standIn.limits.quota, { live: 1, rates: [] })
  const { id, notApplied } = await connection.create(createRequest({ size: COMMON_SIZE }))
  expect([notApplied, standIn.limits.refusals]).toEqual([undefined, []])
  await expect(connection.create(createRequest())).rejects.toMatchObject({ kind: 'quota', lasting: false })
  await connection.destroy(id, call())
  await expect(connection.create(createRequest({ ttlMs: 2 * HOUR_MS }))).rejects.toMatchObject(LASTING)
  await expect(connection.prepare(call({ size: { vcpus: 2, memoryMiB: 16_384 } }))).rejects.toMatchObject(LASTING)
  await connection.create(createRequest())
})

test.for(BOTH)('%s: an odd reply is shown with its call, and without its tokens', async ([name, entry]) => {
  let reply: [number, string]
  const url = await loopbackServer((_request, response) => response.writeHead(reply[0]).end(reply[1]))
  const { connection } = await rehearse(entry(), { [`${name.toUpperCase()}_API_URL`]: url })
  reply = [201, '{"sandboxId":"renamed","envdAccessToken":"hidden"}']
  await expect(connection.create(createRequest())).rejects.toThrow(
    /^POST \S*\/sandboxes gave .*"sandboxId":"renamed","envdAccessToken":"\[redacted\]"/,
  )
  reply = [200, '<html>Sign in']
  await expect(connection.list({}, call())).rejects.toThrow(/^GET \/v2\/sandboxes gave .*<html>Sign in/)
  await expect(connection.state('any', call())).rejects.toThrow(/<html>Sign in/)
  reply = [400, '{"code":400,"message":"filesystem-only snapshots are not enabled for this team"}']
  await expect(connection.snapshot('any', call({ name: 'kept' }))).rejects.toMatchObject(LASTING)
})

test.skipIf(lacksProgram('bash') || lacksNamespaces())(
  'e2b: a plain command is one request, and file calls take any path',
  async () => {
    const { standIn, connection } = await rehearse(e2b())
    const { id } = await connection.create(createRequest())
    await connection.exec(id, 'echo 1', call({ plain: true }))
    expect(standIn.requests).toHaveLength(2)
    expect(String(standIn.requests[1].body)).toContain('"args":["-l","-c","echo 1"]')
    await expectAnyPath(connection, id)
    const loaded = await Promise.all([e2b(), e2b({ template: 'mine' })].map((each) => loadProvider(each, '/')))
    expect(loaded.map(({ traits }) => traits.anyPath)).toEqual([true, false])
  },
)
