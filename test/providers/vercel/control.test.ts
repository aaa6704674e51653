import { Sandbox } from '@vercel/sandbox'
import { describe, expect, onTestFinished, test } from 'vitest'
import { accessOf } from '../../../providers/vercel/access.ts'
import { openTransport } from '../../../providers/vercel/transport.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { call, createRequest } from '../../support/stand-in.ts'
import { connectTo, start } from './support.ts'

const snapshotRequest = (name = 'snap') => call({ name, labels: {}, ttlMs: 60_000 })

test('a create is one request, and carries or reports every part of what was asked', async () => {
  const { connection, account, lines } = await start({ options: { region: 'sfo1', plan: 'hobby' } })
  const size = { vcpus: 4, memoryMiB: 4096, diskGiB: 40 }
  const made = await connection.create(createRequest({ size, image: 'mine:v1', network: false, ttlMs: 3_600_000 }))
  expect(lines()).toEqual(['POST /v3/sandboxes'])
  expect(Object.keys(made.notApplied)).toEqual(['memoryMiB', 'diskGiB'])
  expect(account.sandbox(made.id).spec).toMatchObject({
    resources: { vcpus: 4 },
    image: 'mine:v1',
    region: 'sfo1',
    timeout: 3_600_000,
    persistent: false,
    networkPolicy: { mode: 'deny-all' },
    tags: { run: 'test' },
  })
  await expect(connection.create(createRequest({ size: { ...size, vcpus: 3 } }))).rejects.toThrow('even number')
})

test.for([
  [401, 'authentication', false],
  [402, 'payment', false],
  [429, 'rate-limit', true],
  [500, 'other', true],
  [503, 'capacity', true],
  ['lost', 'other', true],
])('fault %s is classed as %s, and no call is repeated', async ([fault, kind, transient]) => {
  const { connection, create, faults, standIn } = await start()
  const id = await create()
  const calls = {
    create,
    exec: () => connection.exec(id, 'true', call()),
    state: () => connection.state(id, call()),
    list: () => connection.list({}, call()),
    ...(!lacksNamespaces() && { snapshot: () => connection.snapshot(id, snapshotRequest()) }),
    destroy: () => connection.destroy(id, call()),
  }
  for (const [operation, send] of Object.entries(calls)) {
    const before = faults.calls(operation)
    faults.inject(operation, fault)
    await expect(send(), operation).rejects.toMatchObject({ name: 'ProviderError', kind, transient })
    expect(faults.calls(operation) - before, operation).toBe(1)
  }
  faults.clear()
  await connection.destroy(id, call())
  const found = await connection.list({ run: 'test' }, call())
  expect(found).toHaveLength(fault === 'lost' ? 1 : 0)
  await expect.poll(() => standIn.remaining()).toEqual(found.map((each) => each.id))
})

test('a hung call ends with its signal, and a lie changes nothing on the account', async () => {
  const { connection, create, faults, standIn } = await start()
  const id = await create()
  const calls = {
    create,
    exec: (request) => connection.exec(id, 'exit 1', request),
    state: (request) => connection.state(id, request),
    list: (request) => connection.list({}, request),
    snapshot: (request) => connection.snapshot(id, { ...snapshotRequest(), ...request }),
    destroy: (request) => connection.destroy(id, request),
  }
  for (const [operation, send] of Object.entries(calls)) {
    faults.inject(operation, 'lie')
    await send(call())
    faults.inject(operation, 'hang')
    await expect(send(call({ signal: AbortSignal.timeout(30) }))).rejects.toMatchObject({ name: 'TimeoutError' })
  }
  expect(standIn.remaining()).toEqual([id])
  // Spares `close` the wait for the hung command's id.
  await standIn.close()
})

test('another connection lists every page, works in a sandbox and deletes it without a lookup', async () => {
  const { create, standIn, faults } = await start()
  const ids = await Promise.all(['a', 'a', 'a', 'b'].map((owner) => create({ labels: { run: 'x', owner } })))
  const other = await connectTo(standIn)
  const listed = async (labels) => (await other.list(labels, call())).map(({ id }) => id).sort()
  expect(await listed({})).toEqual(ids.toSorted())
  expect(await listed({ run: 'x', owner: 'a' })).toEqual(ids.slice(0, 3).sort())
  expect((await other.exec(ids[0], 'echo $((6 * 7))', call())).stdout).toBe('42\n')
  faults.inject('state', 500)
  for (const id of [...ids, ...ids]) await other.destroy(id, call())
  expect(standIn.remaining()).toEqual([])
})

describe.skipIf(lacksNamespaces())('stopped sandboxes and snapshots', () => {
  test("the SDK's defaults leak on the stand-in", async () => {
    const { standIn, account } = await start()
    const { scope, close } = openTransport(accessOf(standIn.env))
    onTestFinished(close)
    // The SDK resumes only on an error of its own class, which it makes from a response.
    const fetch = (...args) =>
      scope.fetch(...args).catch((error) => {
        if (!error.message.startsWith('HTTP 410')) throw error
        return Response.json({}, { status: 410 })
      })
    const sandbox = await Sandbox.create({ ...scope, fetch })
    await sandbox.stop()
    expect((await sandbox.runCommand('true')).exitCode).toBe(0)
    expect(account.sandbox(sandbox.name).sessions.map(({ status }) => status)).toEqual(['stopped', 'running'])
    await sandbox.delete()
    expect(standIn.remaining()).toEqual([expect.stringMatching(/^snap_/)])
  })

  test('the lifetime stops a sandbox without a snapshot, and it is live until deleted', async () => {
    const { connection, create, account, standIn } = await start()
    const id = await create({ ttlMs: 100 })
    await expect.poll(() => account.sandbox(id).sessions[0].stopReason).toBe('timeout')
    expect(await connection.state(id, call())).toBe('live')
    await connection.destroy(id, call())
    expect([await connection.state(id, call()), standIn.remaining()]).toEqual(['gone', []])
  })

  test('nothing revives a snapshotted sandbox; its snapshot outlives it, restores and is deleted', async () => {
    const { connection, create, account, standIn } = await start()
    const id = await create()
    await connection.writeFile(id, '/tmp/kept', Buffer.from('kept'), call())
    const { id: from } = await connection.snapshot(id, snapshotRequest())
    for (const each of [connection, await connectTo(standIn)]) {
      await expect(each.exec(id, 'true', call())).rejects.toThrow('HTTP 410')
      await expect(each.readFile(id, '/tmp/kept', call())).rejects.toThrow('HTTP 410')
      await expect(each.writeFile(id, '/tmp/a', Buffer.from('a'), call())).rejects.toThrow('HTTP 410')
      await expect(each.snapshot(id, snapshotRequest('again'))).rejects.toThrow('HTTP 410')
      expect(await each.state(id, call())).toBe('live')
    }
    expect(account.sandbox(id).sessions).toHaveLength(1)
    await connection.destroy(id, call())

    const restored = await create({ from, image: 'mine:v1' })
    expect(String(await connection.readFile(restored, '/tmp/kept', call()))).toBe('kept')
    await connection.destroy(restored, call())
    expect([await connection.snapshotState(from, call()), standIn.remaining()]).toEqual(['live', [from]])
    await connection.deleteSnapshot(from, call())
    await connection.deleteSnapshot(from, call())
    expect([await connection.snapshotState(from, call()), standIn.remaining()]).toEqual(['gone', []])
  })

  test('a snapshot whose reply was lost is found, and goes when another process deletes its source', async () => {
    const { connection, create, faults, standIn } = await start()
    const id = await create()
    faults.inject('snapshot', 'lost')
    await expect(connection.snapshot(id, snapshotRequest('lost'))).rejects.toThrow()
    expect([id, await connection.findSnapshot('lost', call())]).toEqual(standIn.remaining())
    await (await connectTo(standIn)).destroy(id, call())
    await expect.poll(() => standIn.remaining()).toEqual([])
    expect(await connection.findSnapshot('lost', call())).toBeUndefined()
  })

  test("ingress uses the server's URL, for declared ports only", async () => {
    const { connection, create } = await start()
    const id = await create({ ports: [8000] })
    expect(await connection.url(id, 8000, call())).toMatch(/^http:\/\/127\.0\.0\.1:/)
    await expect(connection.url(id, 8001, call())).rejects.toThrow('needs({ ports })')
  })
})
