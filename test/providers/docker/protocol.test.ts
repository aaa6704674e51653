import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { addressOf } from '../../../providers/docker/address.ts'
import provider from '../../../providers/docker/provider.ts'
import { docker, dockerGvisor } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { capabilitiesOf } from '../../../providers/open.ts'
import { scratch } from '../../support/project.ts'
import { call, createRequest } from '../../support/stand-in.ts'
import { connect, INFO, scripted } from './engine.ts'

const STARTS = { 'POST /containers/create': [201, { Id: 'c' }], 'POST /containers/c/start': [204, ''] }

function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())
}

describe('set-up', () => {
  test('withholds the internet on request, and snapshots under gVisor', async () => {
    const capabilities = async (entry) => capabilitiesOf((await loadProvider(entry, '/')).traits)
    setVariables({ SANDBOX_BENCH_DOCKER_INTERNET: '', SANDBOX_BENCH_DOCKER_SNAPSHOTS: '' })
    expect(await capabilities(docker())).toEqual(expect.arrayContaining(['internet', 'snapshots']))
    expect(await capabilities(docker({ internet: false }))).not.toContain('internet')
    expect(await capabilities(dockerGvisor())).not.toContain('snapshots')
    expect(await capabilities(dockerGvisor({ snapshots: true }))).toContain('snapshots')
    expect((await loadProvider(dockerGvisor(), '/')).traits).toMatchObject({ isolation: 'gvisor', sharesHost: true })
    setVariables({ SANDBOX_BENCH_DOCKER_INTERNET: '0' })
    expect(await capabilities(docker({ internet: true }))).not.toContain('internet')
    setVariables({ SANDBOX_BENCH_DOCKER_INTERNET: 'maybe' })
    await expect(capabilities(docker())).rejects.toThrow('SANDBOX_BENCH_DOCKER_INTERNET')
  })

  test('finds an engine on this machine only', () => {
    const rootless = '/run/user/7/podman/podman.sock'
    expect(addressOf({ XDG_RUNTIME_DIR: '/run/user/7' }, (path) => path === rootless)).toEqual({ socketPath: rootless })
    expect(() => addressOf({}, () => false)).toThrow(/No engine was found.*DOCKER_HOST/)
    expect(addressOf({ DOCKER_HOST: 'tcp://[::1]:99' })).toEqual({ host: '::1', port: 99 })
    for (const DOCKER_HOST of ['unix://', 'tcp://engine.invalid:2375', 'ssh://me:secret@localhost']) {
      expect(() => addressOf({ DOCKER_HOST })).toThrow(/^DOCKER_HOST must be (?!.*secret)/)
    }
  })

  test('says what to do when nothing listens', async () => {
    const problems = await provider.check({}, { DOCKER_HOST: `unix://${scratch()}/absent` })
    expect(problems).toEqual([expect.stringMatching(/absent did not answer.*Start Docker/)])
  })

  test('goes by the variables it is given, not those of the process', async () => {
    const [wanted, other] = [await scripted(), await scripted()]
    setVariables({ DOCKER_HOST: other.host })
    expect(await provider.check({}, { DOCKER_HOST: wanted.host })).toEqual([])
    expect(other.requests).toEqual([])
  })

  test.for([
    ['runsc', {}, /runsc is not registered.*runsc install/],
    ['runsc', { BuildahVersion: '1', Runtimes: { runsc: {} } }, /podman would run containers on runc/],
    [undefined, { DefaultRuntime: 'runsc' }, /default runtime is runsc/],
    [undefined, { OSType: 'windows' }, /Linux containers/],
  ])('creates nothing for runtime %s on an engine with %j', async ([runtime, info, problem]) => {
    const engine = await scripted({ ...STARTS, 'GET /info': [200, { ...INFO, ...info }] })
    expect(await provider.check({ runtime }, { DOCKER_HOST: engine.host })).toEqual([expect.stringMatching(problem)])
    await expect((await connect(engine.host, { runtime })).create(createRequest())).rejects.toThrow(problem)
    expect(engine.routes()).toEqual(['GET /info', 'GET /info'])
  })
})

describe('prepare', () => {
  const ABSENT = [404, { message: 'No such image: small' }]

  test('pulls one tag of a missing image, once, and leaves create two requests', async () => {
    let pulled = false
    const engine = await scripted({
      ...STARTS,
      'GET /info': [200, { ...INFO, Runtimes: { runsc: {} } }],
      'GET /images/small/json': () => (pulled ? [200, { Id: 'i' }] : ABSENT),
      'POST /images/create': () => {
        pulled = true
        return [200, '{"status":"done"}\r\n']
      },
    })
    const connection = await connect(engine.host, { runtime: 'runsc' })
    await Promise.all([1, 2, 3].map(() => connection.prepare(call({ image: 'small' }))))
    const pulls = engine.requests.splice(0).filter(({ route }) => route === 'POST /images/create')
    expect(pulls.map(({ url }) => url)).toEqual([expect.stringContaining('tag=latest')])

    await connection.prepare(call({ image: 'small' }))
    await connection.create(createRequest({ image: 'small' }))
    expect(engine.routes()).toEqual(Object.keys(STARTS))
    expect(engine.requests[0].body.HostConfig.Runtime).toBe('runsc')
  })

  test('reports a pull that fails under status 200, and tries again next time', async () => {
    const engine = await scripted({
      'GET /images/small/json': ABSENT,
      'POST /images/create': [200, '{"status":"pulling"}\n{"error":"toomanyrequests: wait"}\n'],
    })
    const connection = await connect(engine.host)
    for (const _ of [1, 2]) {
      await expect(connection.prepare(call({ image: 'small' }))).rejects.toMatchObject({ kind: 'rate-limit' })
    }
    expect(engine.routes().filter((route) => route === 'POST /images/create')).toHaveLength(2)
  })
})

describe('faults', () => {
  test('a container that does not start is removed, since it has no lifetime', async () => {
    const engine = await scripted({ ...STARTS, 'POST /containers/c/start': [500, { message: 'no sh' }] })
    await expect((await connect(engine.host)).create(createRequest())).rejects.toThrow('no sh')
    expect(engine.routes().at(-1)).toBe('DELETE /containers/c')
  })

  test('a container that appears after an abort is removed', async () => {
    const [controller, reply] = [new AbortController(), Promise.withResolvers()]
    const engine = await scripted({
      'POST /containers/create': () => {
        controller.abort(new Error('too slow'))
        return reply.promise
      },
    })
    const connection = await connect(engine.host)
    await expect(connection.create(createRequest({ signal: controller.signal }))).rejects.toThrow('too slow')
    reply.resolve([201, { Id: 'c' }])
    await expect.poll(engine.routes).toEqual(['GET /info', 'POST /containers/create', 'DELETE /containers/c'])
  })

  test.for([
    ['a dropped connection', (response) => void response.destroy(), true],
    ['a 500', [500, { message: 'broken' }], true],
    ['a 400', [400, { message: 'refused' }], false],
    ["a proxy's 404", [404, 'page not found'], false],
  ])('%s is thrown, and the request is not repeated', async ([, answer, transient]) => {
    const routes = {
      'POST /containers/create': answer,
      'GET /containers/c/json': answer,
      'DELETE /containers/c': answer,
    }
    const engine = await scripted(routes)
    const connection = await connect(engine.host)
    await expect(connection.create(createRequest())).rejects.toMatchObject({ transient })
    await expect(connection.state('c', call())).rejects.toMatchObject({ transient })
    await expect(connection.destroy('c', call())).rejects.toMatchObject({ transient })
    expect(engine.routes().slice(1)).toEqual(Object.keys(routes))
  })

  test('a reply that stops halfway ends with its signal', async () => {
    const engine = await scripted({ 'GET /containers/json': (response) => void response.write('[') })
    await expect((await connect(engine.host)).list({}, { signal: AbortSignal.timeout(100) })).rejects.toThrow()
  })

  test('limits that the engine cannot enforce are reported', async () => {
    const engine = await scripted({ ...STARTS, 'GET /info': [200, { ...INFO, MemoryLimit: false }] })
    const request = createRequest({ size: { vcpus: 8, memoryMiB: 512, diskGiB: 1 }, network: false, ports: [80] })
    const { notApplied } = await (await connect(engine.host)).create(request)
    expect(Object.keys(notApplied)).toEqual(['vcpus', 'memoryMiB', 'diskGiB', 'ports'])
  })
})

describe('exec', () => {
  async function execOn(frames, ...states) {
    const engine = await scripted({
      'POST /containers/c/exec': [201, { Id: 'e' }],
      'GET /exec/e/json': () => [200, states.shift()],
    })
    engine.server.on('upgrade', (_request, socket) => {
      socket.resume().write('HTTP/1.1 101 UPGRADED\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r\n')
      for (const [stream, text] of frames)
        socket.write(`${String.fromCharCode(stream, 0, 0, 0, 0, 0, 0, text.length)}${text}`)
      socket.end()
    })
    return (await connect(engine.host)).exec('c', 'work', call())
  }

  test('waits for an exit code that is recorded late, and hides a process id that arrives in pieces', async () => {
    const frames = ['1', '2', '\n34\n', '5'].map((text) => [2, text])
    const result = await execOn(frames, { Running: true, ExitCode: 0 }, { Running: false, ExitCode: 3 })
    expect(result).toEqual({ exitCode: 3, stdout: '', stderr: '34\n5' })
  })

  test("does not take the runtime's failure for the command's", async () => {
    const result = execOn([[1, 'OCI runtime exec failed']], { Running: false, ExitCode: 126 })
    await expect(result).rejects.toThrow('did not start: OCI runtime exec failed')
  })
})

test('a plain command is sent with no wrapper', async () => {
  const engine = await scripted()
  await expect((await connect(engine.host)).exec('c', 'echo 5', call({ plain: true }))).rejects.toThrow()
  expect(engine.requests.map(({ body }) => body.Cmd)).toEqual([['sh', '-c', 'echo 5']])
})
