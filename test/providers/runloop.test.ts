import { once } from 'node:events'
import { createServer } from 'node:http2'
import { describe, expect, onTestFinished, test } from 'vitest'
import { isRefusal } from '../../providers/errors.ts'
import { runloop } from '../../providers/index.ts'
import { accessOf } from '../../providers/runloop/access.ts'
import { openConnection } from '../../providers/runloop/connection.ts'
import { planLaunch } from '../../providers/runloop/launch.ts'
import { launchSchema } from '../../providers/runloop/stand-in/launch.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { call, createRequest, rehearse } from '../support/stand-in.ts'

async function start(options = {}) {
  const { standIn, connection } = await rehearse(runloop(options))
  const requests = []
  standIn.server.on('request', (request) => requests.push(request))
  const count = (pattern) => requests.filter(({ url }) => pattern.test(url)).length
  const create = async (rest) => (await connection.create(createRequest(rest))).id
  return { standIn, connection, account: standIn.account, faults: standIn.faults, requests, count, create }
}

/** A connection to a server that gives one answer to everything. */
async function answering(status, body) {
  const type = typeof body === 'string' ? 'text/html' : 'application/json'
  const server = createServer((_request, response) =>
    response.writeHead(status, { 'content-type': type }).end(typeof body === 'string' ? body : JSON.stringify(body)),
  )
  const sessions = []
  server.on('session', (session) => sessions.push(session))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const session of sessions) session.destroy()
  })
  return openConnection({}, { key: 'made-up', base: `http://127.0.0.1:${server.address().port}` })
}

test.for([
  [{ vcpus: 4, memoryMiB: 8192, diskGiB: 40 }, [4, 8, 40], []],
  [{ vcpus: 0.5, memoryMiB: 1024, diskGiB: 2 }, [0.5, 1, 2], []],
  [{ vcpus: 4, memoryMiB: 4096, diskGiB: 5 }, [4, 8, 6], ['memoryMiB', 'diskGiB']],
  [{ vcpus: 1, memoryMiB: 3072 }, [1, 4, undefined], ['memoryMiB']],
  [{ vcpus: 1, memoryMiB: 16_384 }, [1, 8, undefined], ['memoryMiB']],
  [{ vcpus: 16, memoryMiB: 131_072, diskGiB: 100 }, [16, 64, 64], ['memoryMiB', 'diskGiB']],
])('the size %j becomes one that Runloop takes, and any change is reported', ([size, sent, changed]) => {
  const { body, notApplied } = planLaunch(createRequest({ size }), {})
  const { custom_cpu_cores, custom_gb_memory, custom_disk_size } = launchSchema.parse(body).launch_parameters
  expect([custom_cpu_cores, custom_gb_memory, custom_disk_size]).toEqual(sent)
  expect(Object.keys(notApplied)).toEqual(changed)
})

test('impossible vCPUs are refused, a long life is cut, and only one source is named', () => {
  const plan = (rest) => planLaunch(createRequest(rest), {})
  for (const vcpus of [3, 18]) expect(() => plan({ size: { vcpus, memoryMiB: 8192 } })).toThrow('no size of')
  expect(plan({ ttlMs: 1e9 })).toMatchObject({
    body: { launch_parameters: { keep_alive_time_seconds: 172_800 } },
    notApplied: { ttlMs: expect.any(String) },
  })
  expect(plan({ image: 'bpt_1' }).body.blueprint_id).toBe('bpt_1')
  expect(plan({ image: 'mine' }).body.blueprint_name).toBe('mine')
  expect(launchSchema.parse(plan({ image: 'mine', from: 'snp_1' }).body).snapshot_id).toBe('snp_1')
})

test('a malformed key, or an address that would expose it, is named', () => {
  expect(() => accessOf({ RUNLOOP_API_KEY: 'a\nb' })).toThrow('RUNLOOP_API_KEY holds')
  expect(() => accessOf({ RUNLOOP_API_KEY: 'a', RUNLOOP_BASE_URL: 'http://runloop.example' })).toThrow('https')
})

test.for([
  [401, 'authentication', true],
  [402, 'payment', true],
  [408, 'other', false],
  [409, 'other', true],
  [429, 'rate-limit', true],
  [503, 'capacity', false],
])('a create answered with %i is classed, and not repeated', async ([status, kind, refused]) => {
  const { faults, create } = await start()
  faults.inject('create', status)
  const error = await create().catch((thrown) => thrown)
  expect([error.kind, isRefusal(error), faults.calls('create')]).toEqual([kind, refused, 1])
})

test.for([
  [200, {}],
  [200, { devboxes: [], has_more: true }],
  [200, '<html>'],
  [404, '<html>'],
])('the reply %i %j is not taken for gone, empty or success', async ([status, body]) => {
  const connection = await answering(status, body)
  await expect(connection.state('dbx_1', call())).rejects.toThrow()
  await expect(connection.list({}, call())).rejects.toThrow()
  await expect(connection.snapshotState('snp_1', call())).rejects.toThrow()
  await expect(connection.exec('dbx_1', 'true', call())).rejects.toThrow()
  await expect(connection.create(createRequest())).rejects.toThrow()
})

test('an absent exit status is null, and a tunnel has its own host name', async () => {
  const reply = { id: 'dbx_1', execution_id: 'exec_1', status: 'completed', tunnel: { tunnel_key: 'abc' } }
  const connection = await answering(200, reply)
  expect(await connection.exec('dbx_1', 'true', call())).toEqual({ exitCode: null, stdout: '', stderr: '' })
  expect(await connection.url('dbx_1', 8000, call())).toBe('https://8000-abc.tunnel.127.0.0.1')
})

describe.skipIf(lacksNamespaces())('with devboxes', () => {
  test('a start and a short command are a request each, without telemetry, and not as root', async () => {
    const { connection, requests, create } = await start()
    expect((await connection.exec(await create(), 'id -u', call())).stdout).toBe('1000\n')
    expect(requests.map(({ url }) => url.split(/[/?]/).filter(Boolean).at(-1))).toEqual([
      'create_and_await_running',
      'execute',
    ])
    expect(requests.flatMap(({ headers }) => Object.keys(headers)).join()).not.toContain('stainless')
  })

  test('with root, only an unprivileged command is not root', async () => {
    const { connection, create } = await start({ root: true })
    const id = await create()
    expect((await connection.exec(id, 'id -u', call())).stdout).toBe('0\n')
    expect((await connection.exec(id, 'id -u', call({ unprivileged: true }))).stdout).toBe('1000\n')
  })

  test('a 408 on a long poll means wait, and output past 100 lines is whole', async () => {
    const { connection, account, faults, count, create } = await start()
    Object.assign(account.behaviour, { holdMs: 10, bootMs: 100 })
    const id = await create()
    expect(count(/dbx_\w+\/wait_for_status/)).toBeGreaterThan(1)
    const lines = Array.from({ length: 101 }, (_, index) => `${index + 1}\n`).join('')
    const result = await connection.exec(id, 'sleep 0.1; seq 101; seq 101 >&2; exit 7', call())
    expect(result).toEqual({ exitCode: 7, stdout: lines, stderr: lines })
    expect(count(/exec_\w+\/wait_for_status/)).toBeGreaterThan(1)
    expect([faults.calls('create'), faults.calls('exec')]).toEqual([1, 1])
  })

  test('a short timeout, and a cancellation ahead of the first reply, end the process group', async () => {
    const { connection, account, standIn, count, create } = await start()
    const id = await create()
    account.behaviour.holdMs = 50
    const cancel = new AbortController()
    standIn.server.once('request', () => cancel.abort(new Error('cancelled')))
    const line = 'sleep 987 & wait'
    await expect(connection.exec(id, line, call({ signal: cancel.signal }))).rejects.toThrow('cancelled')
    expect(await connection.exec(id, line, call({ timeoutMs: 50 }))).toMatchObject({ exitCode: null, timedOut: true })
    await connection.close()
    expect(count(/kill$/)).toBe(2)
    expect((await connection.exec(id, "grep -ls '98[7]' /proc/[0-9]*/cmdline", call())).stdout).toBe('')
  })

  test('a lost create is found by label; suspended is live; a record of a shutdown is not', async () => {
    const { connection, account, faults, create } = await start()
    faults.inject('create', 'lost', { times: 1 })
    expect(isRefusal(await create({ labels: { run: 'lost' } }).catch((error) => error))).toBe(false)
    const [{ id }, ...others] = await connection.list({ run: 'lost' }, call())
    expect([others, await connection.list({ run: 'other' }, call())]).toEqual([[], []])

    await account.sandboxStore.stop(account.devbox(id))
    expect([await connection.state(id, call()), (await connection.list({}, call())).length]).toEqual(['live', 1])
    faults.inject('destroy', 409, { times: 1 })
    await expect(connection.destroy(id, call())).rejects.toThrow('409')
    await connection.destroy(id, call())
    await expect.poll(() => connection.state(id, call()), { interval: 10 }).toBe('gone')
    expect([account.sandboxStore.records.size, await connection.list({}, call())]).toEqual([1, []])
  })

  test('a failed boot fails the create, and is gone', async () => {
    const { connection, account, create } = await start()
    account.behaviour.failBoots = true
    await expect(create()).rejects.toThrow(/did not start.*failure/)
    expect(await connection.state([...account.sandboxStore.records.keys()][0], call())).toBe('gone')
  })

  test('a snapshot under way does not block a shutdown, and is found though its call was given up', async () => {
    const { connection, account, standIn, create } = await start()
    const id = await create()
    account.behaviour.snapshotMs = 60_000
    const cancel = new AbortController()
    standIn.server.on('request', ({ url }) => url.endsWith('/status') && cancel.abort())
    await expect(connection.snapshot(id, createRequest({ name: 'snap', signal: cancel.signal }))).rejects.toThrow()
    await connection.destroy(id, call())
    expect(account.devbox(id).phase).not.toBe('running')
    expect(await connection.findSnapshot('snap', call())).toBe([...account.snapshots.keys()][0])
  })

  test('a snapshot whose reply was lost outlives its devbox, and is found by name', async () => {
    const { connection, standIn, faults, create } = await start()
    const id = await create()
    faults.inject('snapshot', 'lost')
    await expect(connection.snapshot(id, createRequest({ name: 'snap' }))).rejects.toThrow()
    await expect.poll(() => connection.findSnapshot('snap', call()), { interval: 10, timeout: 10_000 }).toBeDefined()
    await connection.destroy(id, call())
    const snapshot = await connection.findSnapshot('snap', call())
    await expect.poll(() => standIn.remaining(), { interval: 10, timeout: 10_000 }).toEqual([snapshot])
    await connection.deleteSnapshot(snapshot, call())
    expect([await connection.snapshotState(snapshot, call()), standIn.remaining()]).toEqual(['gone', []])
  })

  test('offline devboxes share one policy, which is refused once it allows anything', async () => {
    const { account, standIn, create } = await start()
    const ids = await Promise.all([create({ network: false }), create({ network: false })])
    const [policy, ...others] = account.policies
    expect(others).toEqual([])
    for (const id of ids) expect(account.devbox(id).data.launch.launch_parameters.network_policy_id).toBe(policy.id)
    policy.egress.allowed_hostnames.push('allowed.example')
    const later = openConnection({}, accessOf(standIn.env))
    await expect(later.create(createRequest({ network: false }))).rejects.toThrow('allows some traffic')
  })
})

test('an unexpected reply is shown with its call, and without its token', async () => {
  const connection = await answering(200, { surprise: 1, access_token: 'made-up-token' })
  await expect(connection.state('dbx_1', call())).rejects.toThrow(/devboxes\.retrieve gave.*"surprise":1.*\[redacted\]/)
})

describe.skipIf(lacksNamespaces())('on the trial', () => {
  test('the common size is a preset, and refusals say whether a wait would help', async () => {
    const { standIn, connection } = await rehearse(runloop(), {}, 'trial')
    const create = (rest) => connection.create(createRequest(rest))
    for (const beyond of [{ size: { vcpus: 4, memoryMiB: 8192 } }, { ttlMs: 7_200_000 }])
      await expect(create(beyond)).rejects.toMatchObject({ kind: 'quota', lasting: true })
    const [{ id }] = await Promise.all([create({ size: { vcpus: 2, memoryMiB: 4096 } }), create(), create()])
    expect(standIn.account.devbox(id).data.launch.launch_parameters.resource_size_request).toBe('MEDIUM')
    await expect(create()).rejects.toMatchObject({ kind: 'quota', lasting: false })
  })

  test('a plain command is sent as it is, in one request however long it takes', async () => {
    const { connection, create, count, account } = await start()
    account.behaviour.holdMs = 25_000
    const id = await create()
    const output = await connection.exec(id, 'sleep 1.1; echo 5', call({ plain: true }))
    expect([output.exitCode, output.stdout, count(/execut/)]).toEqual([0, '5\n', 1])
  })
})
