import { expect, test } from 'vitest'
import { vercel } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { COMMON_SIZE, HOUR_MS } from '../../../providers/quota.ts'
import { ORIGIN_VARIABLE } from '../../../providers/vercel/access.ts'
import { forward } from '../../../rehearsal/proxy.ts'
import { expectAnyPath } from '../../support/files.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { loopbackServer } from '../../support/server.ts'
import { call, createRequest } from '../../support/stand-in.ts'
import { connectTo, start } from './support.ts'

const LASTING = { kind: 'quota', lasting: true, message: expect.stringContaining('`plan`') }

test('hobby is the default plan', async () => {
  expect(await loadProvider(vercel(), '/')).toMatchObject({ plan: 'hobby', quota: { live: 10 } })
  expect((await loadProvider(vercel({ plan: 'enterprise' }), '/')).quota.largest.vcpus).toBe(32)
})

test("hobby gives the common size, and each of its limits is classed, with the vendor's wait", async () => {
  const { connection, create, standIn } = await start({ plan: 'hobby' })
  Object.assign(standIn.limits.quota, { live: 1, rates: [{ vcpus: 4, perMs: HOUR_MS }] })
  await expect(create({ ttlMs: HOUR_MS })).rejects.toMatchObject(LASTING)
  await expect(create({ size: { vcpus: 8, memoryMiB: 16_384 } })).rejects.toMatchObject(LASTING)
  const { id, notApplied } = await connection.create(createRequest({ size: COMMON_SIZE }))
  expect(notApplied).toBeUndefined()
  await expect(create()).rejects.toMatchObject({ kind: 'quota', lasting: false })
  await connection.destroy(id, call())
  await create()
  const error = await create().catch((error) => error)
  expect(error).toMatchObject({ kind: 'rate-limit', message: expect.stringContaining('POST /v3/sandboxes') })
  expect(error.retryAfterMs).toBeGreaterThan(HOUR_MS / 2)
  expect(standIn.limits.refusals).toHaveLength(4)
})

test('spent storage costs snapshots alone, and a spent allowance for creates is a payment error', async () => {
  const { connection, create, account } = await start()
  account.behaviour.spent = 'Snapshots Storage'
  const request = call({ name: 'kept', labels: {}, ttlMs: 60_000 })
  await expect(connection.snapshot(await create(), request)).rejects.toMatchObject(LASTING)
  account.behaviour.spent = 'Sandbox Creations'
  await expect(create()).rejects.toMatchObject({ kind: 'payment' })
})

test('an odd reply is no refusal, and is shown with its call and without its tokens', async () => {
  const { standIn } = await start()
  let reply: [string, string] | undefined
  const url = await loopbackServer((request, response) => {
    if (reply) response.writeHead(200, { 'content-type': reply[0] }).end(reply[1])
    else void forward(standIn.env[ORIGIN_VARIABLE], request, response)
  })
  const connection = await connectTo(standIn, { [ORIGIN_VARIABLE]: url })
  const { id } = await connection.create(createRequest())
  reply = ['application/json', '{"box":"renamed","token":"hidden"}']
  await expect(connection.create(createRequest())).rejects.toMatchObject({
    transient: true,
    message: expect.stringMatching(/^POST \/v3\/sandboxes gave .*"box":"renamed","token":"\[redacted\]"/),
  })
  await expect(connection.exec(id, 'true', call())).rejects.toThrow(/^POST \S+\/cmd gave .*"token":"\[redacted\]"/)
  reply = ['text/html', '<html>Sign in']
  await expect(connection.list({}, call())).rejects.toThrow(/^GET \/v2\/sandboxes gave .*<html>Sign in/)
  for (const record of ['{"process":"renamed"}', 'plain text']) {
    reply = ['application/x-ndjson', `${record}\n`]
    await expect(connection.exec(id, 'true', call())).rejects.toThrow(`It was: ${record}`)
  }
})

test.skipIf(lacksNamespaces())('a plain command is one request, and file calls take any path', async () => {
  const { connection, create, lines } = await start()
  const id = await create()
  await connection.exec(id, 'echo 1', call({ plain: true }))
  expect(lines()).toEqual(['POST /v3/sandboxes', 'POST /v2/sandboxes/sessions/:id/cmd'])
  await expectAnyPath(connection, id)
})
