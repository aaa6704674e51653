import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import definition from '../../providers/blaxel/provider.ts'
import { isRefusal } from '../../providers/errors.ts'
import { Faults } from '../../rehearsal/faults.ts'
import { serve } from '../../rehearsal/http.ts'
import { confineToLoopback } from '../../rehearsal/loopback-only.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { call, createRequest, rehearse } from '../support/stand-in.ts'

confineToLoopback()

const entry = (options = {}) => ({ name: 'blaxel', kind: 'blaxel', options })
const keys = { BL_API_KEY: 'bl_made_up', BL_WORKSPACE: 'made-up' }

async function started(options = {}, request = {}) {
  const { standIn, connection } = await rehearse(entry(options))
  const { id, notApplied } = await connection.create(createRequest(request))
  const box = standIn.sandboxStore.records.get(id)
  const running = () => [...box.data.processes.values()].filter((process) => process.running)
  return { standIn, connection, id, notApplied, box, running }
}

/** A connection to a server that gives the replies it is handed. */
async function scripted() {
  const replies: Record<string, object> = {}
  const routes = ['GET /sandboxes', 'GET /sandboxes/box', 'POST /made-up/sandboxes/box/process'].map((on) => ({
    on,
    handle: () => replies[on.split('/').at(-1)],
  }))
  const kill = vi.fn(() => ({ json: {} }))
  routes.push({ on: 'DELETE /made-up/sandboxes/box/process/:name/kill', handle: kill })
  const { url, close } = await serve({ routes, faults: new Faults(), errorBody: () => ({}) })
  onTestFinished(close)
  return { replies, kill, connection: await definition.connect({}, { ...keys, BL_API_URL: url, BL_RUN_URL: url }) }
}

describe.skipIf(lacksNamespaces())('against the stand-in', () => {
  test("ignores the SDK's own sources of settings, and keeps two accounts apart", async () => {
    const ambient = { DO_NOT_TRACK: '0', BL_DISABLE_H2: '0', BL_API_VERSION: '2020-01-01', BL_REGION: 'eu-lon-1' }
    for (const [name, value] of Object.entries(ambient)) vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
    const { standIn, connection, id, box } = await started({ region: 'us-was-1' })
    const other = await definition.connect({}, { ...standIn.env, BL_API_KEY: 'bl_wrong' })
    const { settings } = await import('@blaxel/core')

    expect([settings.tracking, settings.disableH2, box.data.spec.region]).toEqual([false, true, 'us-was-1'])
    await expect(other.state(id, call())).rejects.toMatchObject({ kind: 'authentication' })
    expect(await connection.list({}, call())).toEqual([{ id, labels: { run: 'test' } }])
    expect(await connection.list({ run: 'tes' }, call())).toEqual([])
  })

  test('sets the lifetime and size, and any connection runs commands on the disk', async () => {
    const size = { vcpus: 2, memoryMiB: 8192, diskGiB: 40 }
    const { standIn, connection, id, notApplied, box } = await started({}, { size, ttlMs: 90_500 })
    expect(box.data.spec).toMatchObject({ runtime: { memory: 8192, ttl: '91s' }, volumes: [{ sizeMb: 40_960 }] })
    expect(notApplied).toEqual({ vcpus: expect.stringContaining('so 4') })
    const other = await definition.connect({}, standIn.env)
    onTestFinished(() => other.close())
    expect((await other.exec(id, 'pwd', call())).stdout).toMatch(/\/workspace\n$/)
    expect(await other.url(id, 8000, call())).toBe(await connection.url(id, 8000, call()))

    for (const request of [{ network: false }, { from: 'snapshot' }, { ports: [8080] }]) {
      await expect(connection.create(createRequest(request))).rejects.toSatisfy(isRefusal)
    }
    expect(standIn.faults.calls('create')).toBe(1)
  })

  test('kills a command that times out or is cancelled, and gives it no exit code', async () => {
    const { connection, id, running } = await started()
    const slow = await connection.exec(id, 'sleep 30', call({ timeoutMs: 100 }))
    expect([slow.exitCode, slow.timedOut, running()]).toEqual([null, true, []])

    const cancel = new AbortController()
    const cancelled = connection.exec(id, 'sleep 30', call({ signal: cancel.signal }))
    await expect.poll(running, { interval: 5 }).toHaveLength(1)
    cancel.abort(new Error('enough'))
    await expect(cancelled).rejects.toThrow('enough')
    await expect.poll(running, { interval: 5 }).toEqual([])
  })

  test('starts one keep-alive, only after a command, and reports one that fails', async () => {
    const { standIn, connection, id, running } = await started({ keepAliveAfterMs: 10 })
    await sleep(40)
    expect(standIn.faults.calls('exec')).toBe(0)

    standIn.faults.inject('exec', 400, { skip: 1, times: 2 })
    await connection.exec(id, 'true', call())
    await expect.poll(() => standIn.faults.calls('exec'), { interval: 5 }).toBe(3)
    const failure = () => connection.exec(id, 'true', call()).catch((error) => error.message)
    await expect.poll(failure, { interval: 5 }).toMatch('could not be kept out of standby')

    await expect.poll(running, { interval: 5 }).toMatchObject([{ keepAlive: true }])
    await connection.exec(id, 'true', call())
    await sleep(40)
    expect(running()).toHaveLength(1)
  })

  test('waits out a 504 without a second create, and takes no later failure for a refusal', async () => {
    const { standIn, connection } = await rehearse(entry())
    standIn.behaviour.slowCreate = true
    const { id } = await connection.create(createRequest())
    expect([standIn.sandboxStore.records.get(id).phase, standIn.faults.calls('create')]).toEqual(['running', 1])

    standIn.behaviour.failedCreate = true
    const failed = await connection.create(createRequest()).catch((error) => error)
    expect([failed.message, isRefusal(failed)]).toEqual([expect.stringContaining('FAILED'), false])
    standIn.faults.inject('state', 429)
    const unknown = await connection.create(createRequest()).catch((error) => error)
    expect([unknown.message, isRefusal(unknown)]).toEqual([expect.stringContaining('429'), false])
  })
})

test('only TERMINATED and a 404 for the sandbox itself mean gone', async () => {
  const { replies, connection } = await scripted()
  const state = (reply) => {
    replies.box = reply
    return connection.state('box', call())
  }
  for (const status of ['DELETING', 'FAILED', 'DEACTIVATED', 'ARCHIVED', 'TERMINATED']) {
    expect(await state({ json: { metadata: { name: 'box' }, status } })).toBe(status === 'TERMINATED' ? 'gone' : 'live')
  }
  expect(await state({ status: 404, json: { code: 404, error: 'Sandbox not found' } })).toBe('gone')
  await expect(state({ status: 404, json: { code: 404, error: 'Workspace not found' } })).rejects.toThrow(
    'BL_WORKSPACE',
  )
  await expect(state({ status: 404, body: '<html>Not found</html>' })).rejects.toThrow('HTTP 404')
  await expect(state({ json: {} })).rejects.toThrow('unexpected reply')
})

test('classes plain-object errors, and takes no broken page for an empty list', async () => {
  const { replies, connection } = await scripted()
  for (const [reply, expected] of [
    [{ status: 400, json: { code: 'QUOTA_EXCEEDED', message: 'No room' } }, { kind: 'quota' }],
    [{ status: 402, json: { code: 402, error: 'No credit' } }, { kind: 'payment' }],
    [{ status: 429, json: { code: 429, error: 'Slow down' } }, { kind: 'rate-limit' }],
    [{ status: 502, body: '<html>Bad gateway</html>' }, { transient: true }],
    [{ json: {} }, { transient: true }],
    [{ json: { data: [], meta: { hasMore: true } } }, { transient: true }],
  ]) {
    replies.sandboxes = reply
    await expect(connection.list({}, call())).rejects.toMatchObject({ name: 'ProviderError', ...expected })
  }
})

test('believes an exit code only from a process that exited, and marks output that Blaxel cut', async () => {
  const { replies, connection } = await scripted()
  onTestFinished(() => connection.close())
  replies.box = { json: { metadata: { name: 'box' } } }
  const exec = (json) => {
    replies.process = { json: { exitCode: 0, stdout: '', stderr: '', ...json } }
    return connection.exec('box', 'true', call())
  }
  for (const json of [{ status: 'killed' }, { status: 'stopped' }, { status: 'failed', exitCode: -1 }]) {
    expect(await exec(json)).toEqual({ exitCode: null, stdout: '', stderr: '' })
  }
  const stdout = '[... truncated, see the process log file for the full output ...]\ntail'
  expect(await exec({ status: 'completed', stdout })).toMatchObject({ exitCode: 0, truncated: true })
  await expect(exec({ status: 'running' })).rejects.toThrow('unexpected reply')
})

test('kills a command that the edge gave up on', async () => {
  const { replies, kill, connection } = await scripted()
  replies.box = { json: { metadata: { name: 'box' } } }
  replies.process = { status: 504, body: '<html>Gateway Timeout</html>' }
  await expect(connection.exec('box', 'sleep 90', call())).rejects.toThrow(/504.*detached/)
  await connection.close()
  expect(kill).toHaveBeenCalledOnce()
})

test.for([{ BL_API_KEY: 'two words' }, { BL_REGION: 'a/b' }, { BL_API_URL: 'nowhere' }])('check names %o', (env) => {
  expect(definition.check({}, { ...keys, ...env })).toEqual([expect.stringContaining(Object.keys(env)[0])])
})
