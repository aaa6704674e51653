import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { failureOf } from '../../../providers/e2b/protocol/failures.ts'
import definition from '../../../providers/e2b/provider.ts'
import { e2b } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { lacksNamespaces, lacksProgram } from '../../support/programs.ts'
import { REPO, startNode } from '../../support/project.ts'
import { call, createRequest, rehearse, standInFor } from '../../support/stand-in.ts'

const bodies = (standIn, on) => standIn.requests.filter((each) => each.on === on).map(({ body }) => JSON.parse(body))

async function another(standIn, options = {}) {
  const connection = await definition.connect(options, standIn.env)
  onTestFinished(() => connection.close())
  return connection
}

test('bad options and variables are named before any request', async () => {
  await expect(loadProvider(e2b({ region: 'eu' }), '/')).rejects.toThrow(/region/)
  expect(definition.check({}, { E2B_API_KEY: 'e2b_1' })).toEqual([])
  const problems = definition.check({}, { E2B_API_KEY: 'sk_e2b_hidden', E2B_API_URL: 'localhost:3000' })
  expect(problems).toEqual([expect.stringContaining('access token'), expect.stringContaining('E2B_API_URL')])
  expect(problems.join()).not.toContain('hidden')
})

test("the process's own variables do not steer a rehearsal, and two connections stay apart", async () => {
  const decoy = await rehearse(e2b())
  for (const [name, value] of Object.entries({ ...decoy.standIn.env, E2B_DEBUG: 'true', E2B_HTTP_VERSION: '3' })) {
    vi.stubEnv(name, value)
  }
  onTestFinished(() => vi.unstubAllEnvs())
  const { standIn, connection } = await rehearse(e2b())
  await connection.prepare(call({ size: { vcpus: 1, memoryMiB: 512 } }))
  const { id } = await connection.create(createRequest())
  expect(standIn.remaining()).toEqual([id])
  await connection.destroy(id, call())
  expect([standIn.remaining(), decoy.standIn.requests]).toEqual([[], []])
  expect(await decoy.connection.list({}, call())).toEqual([])
})

test('a refused create is classed, and never sent twice', async () => {
  const { standIn, connection } = await rehearse(e2b())
  const cases = [
    [401, 'authentication', false],
    [402, 'payment', false],
    [400, 'other', false],
    [429, 'rate-limit', true],
    [500, 'other', true],
    [502, 'other', true],
    [503, 'capacity', true],
    ['lost', 'other', true],
  ]
  for (const [fault, kind, transient] of cases) {
    standIn.faults.inject('create', fault)
    await expect(connection.create(createRequest()), String(fault)).rejects.toMatchObject({ kind, transient })
  }
  expect(standIn.faults.calls('create')).toBe(cases.length)
  expect((await connection.list({ run: 'test' }, call())).map(({ id }) => id)).toEqual(standIn.remaining())
  expect(standIn.remaining()).toHaveLength(1)
})

test('a wrong key is an authentication error, and no message shows a key', async () => {
  const { connection } = await rehearse(e2b(), { E2B_API_KEY: 'e2b_wrong' })
  await expect(connection.list({}, call())).rejects.toMatchObject({ kind: 'authentication' })
  expect(failureOf(new Error('400: bad e2b_wrong'), ['e2b_wrong']).message).toBe('HTTP 400: bad [redacted]')
})

test('state, list, destroy and snapshot throw when unsure, and give up with their signal', async () => {
  const { standIn, connection } = await rehearse(e2b())
  const { id } = await connection.create(createRequest())
  const calls = {
    state: (request) => connection.state(id, request),
    list: (request) => connection.list({}, request),
    snapshot: (request) => connection.snapshot(id, { ...request, name: 'kept' }),
    destroy: (request) => connection.destroy(id, request),
  }
  for (const [operation, make] of Object.entries(calls)) {
    standIn.faults.inject(operation, 503)
    await expect(make(call())).rejects.toMatchObject({ transient: true })
    expect(standIn.faults.calls(operation)).toBe(1)
    standIn.faults.inject(operation, 'hang')
    const signal = AbortSignal.timeout(30)
    expect(await make({ signal }).catch((error) => error)).toBe(signal.reason)
    standIn.faults.inject(operation, 'lie')
    await make(call())
  }
  expect(standIn.remaining()).toEqual([id])
  standIn.faults.inject('destroy', 'lost')
  await expect(calls.destroy(call())).rejects.toMatchObject({ transient: true })
  expect(standIn.remaining()).toEqual([])
})

test('a sandbox is killed at the end of its lifetime', async () => {
  const { standIn, connection } = await rehearse(e2b())
  const brief = await connection.create(createRequest({ ttlMs: 400 }))
  await (await another(standIn)).create(createRequest({ ttlMs: 7_200_000, network: false }))
  expect(bodies(standIn, 'POST /v2/sandboxes')).toMatchObject([
    { timeout: 1, autoPause: false, network: { allowPublicTraffic: true } },
    { timeout: 7200, allow_internet_access: false },
  ])
  await expect.poll(() => connection.state(brief.id, call()), { timeout: 20_000 }).toBe('gone')
})

test('a paused sandbox is live and listed, and is not resumed by a command', async () => {
  const { standIn, connection } = await rehearse(e2b())
  const made = await Promise.all(
    ['a', 'a', 'a', 'b'].map((run) => connection.create(createRequest({ labels: { run } }))),
  )
  const [{ id }] = made
  standIn.account.sandbox(id).state = 'paused'
  await expect((await another(standIn)).exec(id, 'true', call())).rejects.toThrow(/not running/)
  expect(await connection.state(id, call())).toBe('live')
  expect(await connection.list({ run: 'a' }, call())).toHaveLength(3)
  expect(await connection.list({}, call())).toHaveLength(4)
})

test.skipIf(lacksProgram('bash'))('another process works from the variables alone, and exits by itself', async () => {
  const { standIn, connection } = await rehearse(e2b())
  const { id } = await connection.create(createRequest())
  const script = `const { default: provider } = await import('./providers/e2b/provider.ts')
const connection = await provider.connect({}, process.env)
const call = { signal: new AbortController().signal, timeoutMs: 600000 }
console.log((await connection.exec('${id}', 'echo $((6 * 7))', call)).stdout)
await connection.destroy('${id}', call)
await connection.close()`
  const result = await startNode(['--input-type=module', '-e', script], { cwd: REPO, env: standIn.env }).done
  expect([result.code, result.stdout.trim(), standIn.remaining()], result.stderr).toEqual([0, '42', []])
})

describe('templates', () => {
  const size = { vcpus: 4, memoryMiB: 8192, diskGiB: 40 }
  const builds = (standIn) => bodies(standIn, 'POST /v3/templates')

  test('one is built for a size, once, and a create after that is one request', async () => {
    const { standIn, connection } = await rehearse(e2b())
    const abandoned = connection.prepare({ size, signal: AbortSignal.timeout(20) }).catch(() => {})
    await Promise.all([abandoned, connection.prepare(call({ size })), connection.prepare(call({ size }))])
    await (await another(standIn)).prepare(call({ size }))
    expect(builds(standIn)).toMatchObject([{ cpuCount: 4, memoryMB: 8192, minFreeDiskMb: 40_960 }])

    standIn.requests.length = 0
    await connection.prepare(call({ size }))
    const { id, notApplied } = await connection.create(createRequest({ size }))
    expect([standIn.requests.length, notApplied]).toEqual([1, undefined])
    expect(standIn.account.sandbox(id).build).toMatchObject({ cpuCount: 4, memoryMB: 8192 })
  })

  test('two runners that race for an image both get it', async () => {
    const standIn = await standInFor(e2b())
    const runners = [await another(standIn), await another(standIn)]
    await Promise.all(runners.map((runner) => runner.prepare(call({ image: 'debian:13' }))))
    for (const runner of runners) await runner.create(createRequest({ image: 'debian:13' }))
    expect(bodies(standIn, 'POST /v2/templates/:id/builds/:build')[0]).toMatchObject({ fromImage: 'debian:13' })
    expect(new Set(builds(standIn).map(({ name }) => name)).size).toBe(1)
  })

  test('a failed build is reported once, and its name is not taken for a template', async () => {
    const { standIn, connection } = await rehearse(e2b({ template: 'mine' }))
    for (const _ of [1, 2]) await expect(connection.prepare(call({ size }))).rejects.toThrow(/not built.*'mine'/)
    expect(builds(standIn)).toHaveLength(1)
    standIn.account.addTemplate('mine', [])
    await (await another(standIn, { template: 'mine' })).prepare(call({ size }))
    expect(builds(standIn)).toHaveLength(2)
  })

  test('a size out of reach is refused, and a disk out of reach is not applied', async () => {
    const { standIn, connection } = await rehearse(e2b(), {}, 'hobby')
    await expect(connection.prepare(call({ size: { ...size, vcpus: 0.5 } }))).rejects.toThrow(/whole number/)
    await expect(connection.prepare(call({ size: { ...size, vcpus: 64 } }))).rejects.toMatchObject({
      kind: 'quota',
      lasting: true,
      message: expect.stringMatching(/CPU count.*`plan`/),
    })
    await connection.prepare(call({ size }))
    standIn.requests.length = 0
    expect((await connection.create(createRequest({ size }))).notApplied).toEqual({ diskGiB: expect.any(String) })
    expect(standIn.requests).toHaveLength(1)
  })
})

test.skipIf(lacksNamespaces())('a snapshot whose reply was lost is found by name, restored and deleted', async () => {
  const { standIn, connection } = await rehearse(e2b({ snapshotMode: 'filesystem' }))
  const { id } = await connection.create(createRequest())
  standIn.faults.inject('snapshot', 'lost')
  await expect(connection.snapshot(id, call({ name: 'kept' }))).rejects.toMatchObject({ transient: true })
  expect(bodies(standIn, 'POST /sandboxes/:id/snapshots')).toEqual([{ name: 'kept', memory: false }])
  expect(await connection.findSnapshot('other', call())).toBeUndefined()
  const from = await connection.findSnapshot('kept', call())
  expect(await connection.snapshotState(from, call())).toBe('live')

  const restored = await connection.create(createRequest({ from, size: { vcpus: 1, memoryMiB: 512 } }))
  expect(restored.notApplied).toEqual({ size: expect.stringContaining('snapshot') })
  for (const each of [id, restored.id]) await connection.destroy(each, call())
  for (const _ of [1, 2]) await connection.deleteSnapshot(from, call())
  expect([await connection.snapshotState(from, call()), standIn.remaining()]).toEqual(['gone', []])
})
