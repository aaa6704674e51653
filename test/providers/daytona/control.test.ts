import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { removable, removeAndConfirm } from '../../../cleanup/teardown.ts'
import provider from '../../../providers/daytona/provider.ts'
import { daytona } from '../../../providers/index.ts'
import { call, createRequest } from '../../support/stand-in.ts'
import { open, second } from './support.ts'

const eventually = (read) => expect.poll(read, { timeout: 10_000, interval: 10 })

test('create sets a lifetime, leaves its labels alone, and takes nothing from process.env', async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  vi.stubEnv('DAYTONA_TARGET', 'elsewhere')
  vi.stubEnv('DAYTONA_API_KEY', 'another-key')
  vi.stubEnv('DAYTONA_USE_DEPRECATED_POLLING', 'true')
  const { create, sent, behaviour, standIn } = await open()
  behaviour.minuteMs = 200
  await create({ labels: Object.freeze({ run: 'a' }), ttlMs: 61_000, network: false })
  const [body] = sent('POST /api/sandbox')
  expect(body).toMatchObject({ ttlMinutes: 2, autoStopInterval: 0, autoDeleteInterval: 0, networkBlockAll: true })
  expect(body).not.toHaveProperty('target')
  await eventually(standIn.remaining).toEqual([])
})

test('the region comes from the option, then the variable', async () => {
  for (const [options, target] of [
    [{}, 'eu'],
    [{ region: 'us' }, 'us'],
  ]) {
    const { create, sent } = await open(daytona(options), { DAYTONA_TARGET: 'eu' })
    await create()
    expect(sent('POST /api/sandbox')[0].target).toBe(target)
  }
})

test.for(['up', 'refused', 'dropped'])("create does not need the SDK's slow poll when events are %s", async (mode) => {
  const { standIn, behaviour, faults } = await open()
  Object.assign(behaviour, { delayMs: 150, events: mode !== 'refused' })
  const connection = await second(standIn)
  await connection.prepare(call())
  // The SDK's fallback poll never comes, so create can end only by an event or by our own look.
  const { setTimeout } = globalThis
  const spy = vi.spyOn(globalThis, 'setTimeout')
  spy.mockImplementation((work, ms, ...rest) => setTimeout(ms === 1000 ? () => {} : work, ms, ...rest))
  onTestFinished(() => spy.mockRestore())
  const creating = connection.create(createRequest())
  if (mode === 'dropped') {
    await eventually(() => faults.calls('state')).toBeGreaterThan(0)
    behaviour.events = false
    standIn.events.drop()
  }
  expect(standIn.account.sandbox((await creating).id).view.state).toBe('started')
  if (mode === 'up') expect(faults.calls('state')).toBe(1)
})

test('a sandbox that fails to start, or whose create is cancelled, is deleted', async () => {
  const { create, behaviour, standIn, faults } = await open()
  behaviour.failing = 'start'
  await expect(create()).rejects.toThrow('failed to start')
  await eventually(standIn.remaining).toEqual([])

  Object.assign(behaviour, { failing: undefined, delayMs: 200 })
  const [cancel, polls] = [new AbortController(), faults.calls('state')]
  const creating = create({ signal: cancel.signal }).catch((error) => error)
  await eventually(() => faults.calls('state')).toBeGreaterThan(polls)
  cancel.abort(new Error('enough'))
  expect((await creating).message).toBe('enough')
  await eventually(standIn.remaining).toEqual([])
})

test('a sandbox is live until its deletion ends, and the list is paged and trails', async () => {
  const { create, connection, behaviour, standIn } = await open()
  const ids = await Promise.all([create(), create(), create()])
  const listed = async (labels = {}) => (await connection.list(labels, call())).map(({ id }) => id).sort()
  await eventually(() => listed()).toEqual(ids.toSorted())
  expect((await connection.list({ run: 'test' }, call()))[0].labels).toEqual({ run: 'test' })
  expect(await listed({ run: 'other' })).toEqual([])

  behaviour.delayMs = 300
  const other = await second(standIn)
  await other.destroy(ids[0], call())
  expect(await connection.state(ids[0], call())).toBe('live')
  await connection.destroy(ids[0], call())
  await eventually(() => connection.state(ids[0], call())).toBe('gone')
  expect(await listed()).not.toContain(ids[0])
  await connection.destroy(ids[0], call())
})

test('a failed deletion answers 404, yet is live to any process while the list trails and after', async () => {
  const { create, connection, behaviour, standIn } = await open()
  const id = await create()
  const entry = standIn.account.sandboxes.get(id)
  await eventually(() => entry.indexed?.state).toBe('started')
  const stale = entry.indexed
  behaviour.failing = 'delete'
  expect((await removeAndConfirm(removable(connection, 'sandbox', id), 400)).fate).not.toBe('confirmed')
  await eventually(() => entry.indexed.state).toBe('error')
  expect(() => standIn.account.sandbox(id)).toThrow('not found')
  const sweeper = await second(standIn)
  expect(await sweeper.list({}, call())).toMatchObject([{ id }])
  expect(await sweeper.state(id, call())).toBe('live')
  entry.indexed = stale
  expect(await sweeper.state(id, call())).toBe('live')
})

test('an old row that comes back does not revive a sandbox, but a failed one does', async () => {
  const { create, connection, standIn } = await open()
  const id = await create()
  await removeAndConfirm(removable(connection, 'sandbox', id), 10_000)
  const entry = standIn.account.sandboxes.get(id)
  await eventually(() => entry.indexed).toBeUndefined()
  entry.indexed = { ...entry.view, state: 'started' }
  expect(await connection.state(id, call())).toBe('gone')
  entry.indexed.state = 'build_failed'
  expect(await connection.state(id, call())).toBe('live')
})

test('a closed region is no fault of the key, and an empty variable names no region', async () => {
  const { create, connection, behaviour } = await open(daytona({ region: 'eu' }))
  behaviour.closedRegion = 'eu'
  const advised = { kind: 'other', message: expect.stringContaining('Set DAYTONA_TARGET') }
  await expect(create()).rejects.toMatchObject(advised)
  await expect(connection.prepare(call({ image: 'debian:13' }))).rejects.toMatchObject(advised)

  const unset = await open(daytona(), { DAYTONA_TARGET: '' })
  await unset.create()
  const [body] = unset.sent('POST /api/sandbox')
  expect(body).not.toHaveProperty('target')
  expect(body).not.toHaveProperty('networkBlockAll')
})

test('an unexpected reply is shown with its call, and without its tokens', async () => {
  const server = createServer((_request, response) => {
    response.setHeader('content-type', 'application/json').end('{"moved":"elsewhere","token":"hush"}')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const env = { DAYTONA_API_KEY: 'dtn_key', DAYTONA_API_URL: `http://127.0.0.1:${server.address().port}/api` }
  const connection = await second({ env })
  const cases = [
    [() => connection.state('a', call()), 'GET /sandbox/a'],
    [() => connection.list({}, call()), 'GET /sandbox'],
    [() => connection.prepare(call()), 'GET /snapshots/daytona-small'],
    [() => connection.listSnapshots(call()), 'GET /api/snapshots'],
    [() => connection.create(createRequest({ from: 'saved' })), 'POST /sandbox'],
  ]
  for (const [send, named] of cases) {
    await expect(send()).rejects.toThrow(new RegExp(`^${named} gave an .*"elsewhere","token":"\\[redacted\\]"`))
  }
})

test('no request is repeated, a lost create is found by label, and a hung call can be cancelled', async () => {
  const { create, connection, faults, standIn } = await open()
  faults.inject('create', 'lost')
  await expect(create()).rejects.toMatchObject({ transient: true })
  expect(faults.calls('create')).toBe(1)
  await eventually(() => connection.list({ run: 'test' }, call())).toHaveLength(1)
  const [{ id }] = await connection.list({}, call())
  await eventually(() => standIn.account.sandbox(id).view.state).toBe('started')
  for (const operation of ['state', 'list', 'destroy']) {
    const send = (limits) => connection[operation](operation === 'list' ? {} : id, call(limits))
    const before = faults.calls(operation)
    faults.inject(operation, 'lost')
    await expect(send()).rejects.toMatchObject({ transient: true })
    expect(faults.calls(operation)).toBe(before + 1)
    faults.inject(operation, 'hang')
    await expect(send({ signal: AbortSignal.timeout(20) })).rejects.toThrow()
  }
})

test('errors are classed', async () => {
  const { create, faults } = await open()
  const cases = [
    [401, 'authentication', false],
    [402, 'payment', false],
    [429, 'rate-limit', true],
    [500, 'other', true],
    [503, 'capacity', true],
  ]
  for (const [status, kind, transient] of cases) {
    faults.inject('create', status)
    await expect(create()).rejects.toMatchObject({ kind, transient })
  }
  expect(faults.calls('create')).toBe(cases.length)
})

test('a wrong key is refused, a wrong address is not "gone", and an echoed key is hidden', async () => {
  const { connection, standIn } = await open(daytona(), { DAYTONA_API_KEY: 'wrong' })
  await expect(connection.prepare(call())).rejects.toMatchObject({ kind: 'authentication' })
  const { DAYTONA_API_KEY, DAYTONA_API_URL } = standIn.env
  const astray = await second({ env: { DAYTONA_API_KEY, DAYTONA_API_URL: `${DAYTONA_API_URL}/wrong` } })
  await expect(astray.state(DAYTONA_API_KEY, call())).rejects.toThrow(/HTTP 404.*\[key\]$/)
  expect(provider.check({}, { DAYTONA_API_URL: 'no address' })).toHaveLength(1)
})

test('close lets go of the event socket and of calls in flight', async () => {
  const { connection, standIn, faults } = await open()
  await connection.prepare(call())
  expect(standIn.events.listeners()).toBe(1)
  faults.inject('list', 'hang')
  const hung = connection.list({}, call()).catch((error) => error)
  await connection.close()
  expect((await hung).message).toContain('closed')
  await eventually(standIn.events.listeners).toBe(0)
})
