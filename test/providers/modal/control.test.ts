import { expect, test } from 'vitest'
import { removable, removeAndConfirm } from '../../../cleanup/teardown.ts'
import { modal, modalVm } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { openProvider, withProvider } from '../../../providers/open.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { call, createRequest, rehearse } from '../../support/stand-in.ts'

const PATIENT = { timeout: 30_000 }
const methods = (standIn) => standIn.requests.splice(0).map(({ method }) => method)
const order = (standIn) => standIn.requests.findLast(({ method }) => method === 'SandboxCreateV2').request

test.each([
  ['gvisor', modal],
  ['vm', modalVm],
])('%s: after prepare, a create is one request and the first command one exec', async (runtime, entry) => {
  const { connection, standIn } = await rehearse(entry({ region: 'eu', cloud: 'aws' }))
  await Promise.all([connection.prepare(call()), connection.prepare(call())])
  expect(methods(standIn).filter((name) => name === 'ImageGetOrCreate')).toHaveLength(1)

  await connection.prepare(call())
  const size = { vcpus: 4, memoryMiB: 8192, diskGiB: 40 }
  const { id, notApplied } = await connection.create(createRequest({ size, ttlMs: 60_001 }))
  expect(Object.keys(notApplied)).toEqual(['diskGiB'])
  expect(order(standIn).definition).toMatchObject({
    runtime,
    cloud: 'aws',
    placement: { regions: ['eu'] },
    lifetime: 61,
    resources: { cpu: 4000, cpuLimit: 4000, memory: 8192, memoryLimit: 8192 },
  })
  expect(methods(standIn)).toEqual(['SandboxCreateV2'])
  expect(await connection.exec(id, 'echo hi', call())).toEqual({ exitCode: 0, stdout: 'hi\n', stderr: '' })
  expect(methods(standIn).sort()).toEqual(['TaskExecStart', 'TaskExecStdioRead', 'TaskExecStdioRead', 'TaskExecWait'])
})

test('a failed image build is reported, and a failed prepare is not remembered', async () => {
  const { connection, standIn } = await rehearse(modal())
  standIn.refuseNext('AppGetOrCreate', 13, 'Broken')
  await expect(connection.prepare(call())).rejects.toMatchObject({ transient: true })
  await connection.prepare(call())
  await expect(connection.prepare(call({ image: 'Not an image' }))).rejects.toThrow(/Invalid image reference/)
})

test.each([
  [401, 'authentication', false],
  [402, 'payment', false],
  [429, 'rate-limit', true],
  [400, 'other', false],
  [500, 'other', true],
  [503, 'capacity', true],
])('a create refused as %i is sent once, and classed as %s', async (status, kind, transient) => {
  const { connection, standIn } = await rehearse(modal())
  standIn.behaviour.delayMs = 0
  standIn.faults.inject('create', status)
  await expect(connection.create(createRequest())).rejects.toMatchObject({ kind, transient })
  expect([standIn.faults.calls('create'), standIn.remaining()]).toEqual([1, []])
})

test('a create whose reply is lost is found by label; a full workspace is a quota error', async () => {
  const { connection, standIn } = await rehearse(modal(), {}, 'starter')
  standIn.limits.quota.live = 1
  standIn.faults.inject('create', 'lost', { times: 1 })
  await expect(connection.create(createRequest())).rejects.toMatchObject({ kind: 'other', transient: true })
  expect(standIn.faults.calls('create')).toBe(1)
  expect(await connection.list({ run: 'test' }, call())).toEqual([
    { id: standIn.remaining()[0], labels: { run: 'test' } },
  ])
  await expect(connection.create(createRequest())).rejects.toMatchObject({ kind: 'quota', transient: false })
})

test('hung calls obey their signal, and state throws when unsure', async () => {
  const { connection, standIn } = await rehearse(modal())
  await connection.prepare(call())
  for (const [operation, send] of Object.entries({
    create: (signal) => connection.create(createRequest({ signal })),
    destroy: (signal) => connection.destroy('sb-1', { signal }),
    state: (signal) => connection.state('sb-1', { signal }),
    list: (signal) => connection.list({}, { signal }),
  })) {
    standIn.faults.inject(operation, 'hang')
    await expect(send(AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'TimeoutError' })
  }
  standIn.faults.inject('state', 500)
  await expect(connection.state('sb-1', call())).rejects.toMatchObject({ transient: true })
})

test('another connection can run commands in a sandbox and tear it down', async () => {
  const { connection, standIn } = await rehearse(modal())
  standIn.behaviour.scheduledAtOnce = false
  const { id } = await connection.create(createRequest())
  await connection.exec(id, 'echo kept > file', call())
  const { connection: other } = await openProvider(await loadProvider({ ...modal(), rehearsal: standIn.env }, '/'))
  expect((await other.exec(id, 'cat file', call())).stdout).toBe('kept\n')
  expect(await other.state(id, call())).toBe('live')
  expect((await removeAndConfirm(removable(other, 'sandbox', id), 30_000)).fate).toBe('confirmed')
  await other.close()
  expect(standIn.remaining()).toEqual([])
  await expect(connection.exec(id, 'true', call())).rejects.toThrow(/NOT_FOUND/)
  for (const gone of [id, 'sb-unknown']) {
    await connection.destroy(gone, call())
    expect(await connection.state(gone, call())).toBe('gone')
  }
})

test('a listing makes no App, pages, and has labels even where entries lack them', async () => {
  const { connection, standIn } = await rehearse(modal())
  expect(await connection.list({}, call())).toEqual([])
  expect(standIn.requests.at(-1).request).toMatchObject({ name: 'sandbox-bench', creation: 0 })
  const made = []
  for (const run of ['a', 'b', 'a']) {
    made.unshift({ id: (await connection.create(createRequest({ labels: { run } }))).id, labels: { run } })
  }
  for (const tagsInListings of [true, false]) {
    standIn.behaviour.tagsInListings = tagsInListings
    expect(await connection.list({}, call())).toEqual(made)
    expect(await connection.list({ run: 'b' }, call())).toEqual([made[1]])
  }
})

test("only a dedicated account's listing has the sandboxes of other Apps", async () => {
  const { connection, standIn } = await rehearse(modal({ app: 'chosen-by-an-agent' }))
  const { id } = await connection.create(createRequest())
  const listed = async (dedicated) =>
    withProvider(await loadProvider({ ...modal(), rehearsal: standIn.env, dedicated }, '/'), (open) =>
      open.connection.list({}, call()),
    )
  expect([await listed(false), await listed(true)]).toMatchObject([[], [{ id }]])
})

test('a sandbox ends with its lifetime, which is at most a day', async () => {
  const { connection, standIn } = await rehearse(modal())
  standIn.behaviour.secondMs = 100
  const { id } = await connection.create(createRequest({ ttlMs: 1 }))
  await expect.poll(() => connection.state(id, call()), PATIENT).toBe('gone')
  expect((await connection.create(createRequest({ ttlMs: 1e9 }))).notApplied).toHaveProperty('ttlMs')
  expect(order(standIn).definition.lifetime).toBe(86_400)
})

test.skipIf(lacksNamespaces())('no-network is sent without ports, and a closed port has no URL', async () => {
  const { connection, standIn } = await rehearse(modal())
  const { id, notApplied } = await connection.create(createRequest({ network: false, ports: [8000] }))
  expect(order(standIn).definition).toMatchObject({ network: { access: 2 }, open: { ports: [] } })
  expect(notApplied).toHaveProperty('ports')
  await expect(connection.url(id, 8000, call())).rejects.toThrow(/Port 8000 was not opened/)
})

test.skipIf(lacksNamespaces())('a snapshot restores in one request, and none is left by a lost reply', async () => {
  const { connection, standIn } = await rehearse(modal())
  const { id } = await connection.create(createRequest())
  await connection.exec(id, 'echo kept > file', call())
  standIn.faults.inject('snapshot', 'lost', { times: 1 })
  await expect(connection.snapshot(id, createRequest())).rejects.toMatchObject({ transient: true })
  expect(standIn.remaining()).toEqual([id])

  const snapshot = await connection.snapshot(id, createRequest({ ttlMs: 90_500 }))
  expect(standIn.requests.at(-1).request.lifetime).toBe(91)
  // It gets its name only after the timed call.
  expect(await connection.listSnapshots(call())).toMatchObject([{ id: snapshot.id }])
  standIn.requests.splice(0)
  const restored = await connection.create(createRequest({ from: snapshot.id }))
  expect(methods(standIn)).toEqual(['SandboxCreateV2'])
  expect((await connection.exec(restored.id, 'cat file', call())).stdout).toBe('kept\n')
  expect(await connection.snapshotState(snapshot.id, call())).toBe('live')
  await connection.deleteSnapshot(snapshot.id, call())
  await connection.deleteSnapshot(snapshot.id, call())
  expect(await connection.snapshotState(snapshot.id, call())).toBe('gone')
})
