import { settings } from '@blaxel/core'
import { Daytona, Sandbox as DaytonaSandbox } from '@daytonaio/sdk'
import { Sandbox as E2bSandbox } from '@e2b/code-interpreter'
import { Session, Snapshot } from '@vercel/sandbox'
import { ModalClient } from 'modal'
import { Sandbox as NovitaSandbox } from 'novita-sandbox'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { checkSdk as checkDaytona } from '../../providers/daytona/sdk-check.ts'
import { isRefusal } from '../../providers/errors.ts'
import { blaxel, daytona, e2b, modal, novita, vercel } from '../../providers/index.ts'
import { probeSdk, sdkDependency } from '../../providers/kit/sdk-expectation.ts'
import { loadProvider } from '../../providers/load.ts'
import { handleOf } from '../../providers/novita/sdk-internals.ts'
import { withProvider } from '../../providers/open.ts'
import { call, standInFor } from '../support/stand-in.ts'

afterEach(() => vi.restoreAllMocks())

/** Replaces a method with one that is given the original, bound, as its first argument. */
function change(owner, name, changed) {
  const original = owner[name]
  vi.spyOn(owner, name).mockImplementation(function (...args) {
    return changed.call(this, original.bind(this), ...args)
  })
}

/** The adapter must stop with this expectation at `connect` or `prepare`, before anything is created. */
async function expectStop(entry, sdk, expected) {
  const standIn = await standInFor(entry)
  const provider = await loadProvider({ ...entry, rehearsal: standIn.env }, '/')
  const error = await withProvider(provider, ({ connection }) => connection.prepare(call())).catch((thrown) => thrown)
  expect(error?.message).toMatch(new RegExp(String.raw`cannot run on ${sdk} \d+\.\d+\.\d+: it expects .*${expected}`))
}

describe('the error', () => {
  const sdk = { name: 'modal', testedWith: '0.1.0' }

  test('names the package, the installed version, the expectation and the remedy, and is not transient', async () => {
    const cause = new TypeError('x is not a function')
    const error = await probeSdk(sdk, 'x to work', () => Promise.reject(cause)).catch((thrown) => thrown)
    expect(error.message).toMatch(
      /^vitest-sandbox-bench cannot run on modal 0\.11\.\d+: it expects x to work\. Upgrade vitest-sandbox-bench, or install modal@0\.1\.0\.$/,
    )
    expect(error.cause).toBe(cause)
    expect(isRefusal(error)).toBe(true)
  })

  test('names a dependency that the SDK has dropped', () => {
    expect(() => sdkDependency(sdk, 'nice-grpc', 'dropped')).toThrow('a dependency on nice-grpc > dropped')
  })
})

describe('modal', () => {
  const stops = (expected) => expectStop(modal(), 'modal', expected)
  const changeControlClient = (changed) => change(ModalClient.prototype, 'createControlPlaneClient', changed)

  test('router calls that no longer pass through the patched method of grpc-js', async () => {
    const { prototype } = sdkDependency({ name: 'modal' }, 'nice-grpc', '@grpc/grpc-js').Client
    await import('../../providers/modal/sdk-internals.ts')
    change(prototype, 'makeUnaryRequest', (send, path, ...rest) => send(path.replace('.task_command', '.v2'), ...rest))
    await stops("the command router's calls")
  })

  test('retries that ignore the call option', async () => {
    changeControlClient((create, ...args) => {
      const client = create(...args)
      return { ...client, authTokenGet: (body) => client.authTokenGet(body).catch(() => client.authTokenGet(body)) }
    })
    await stops('retries: 0')
  })

  test('a control plane call that is gone', async () => {
    changeControlClient((create, ...args) => ({ ...create(...args), sandboxListV2: undefined }))
    await stops('cpClient.sandboxListV2')
  })

  test('a variable that is no longer read', async () => {
    changeControlClient(function (create, ...args) {
      this.profile.sandboxChannelIdleTimeoutMs = 30_000
      return create(...args)
    })
    await stops('MODAL_SANDBOX_CHANNEL_IDLE_TIMEOUT')
  })
})

describe('daytona', () => {
  const stops = (expected) => expectStop(daytona(), '@daytonaio/sdk', expected)
  const changeSandbox = (changed) =>
    change(Daytona.prototype, 'get', async (get, id) => {
      const sandbox = await get(id)
      changed(sandbox)
      return sandbox
    })

  test("the check says nothing about a user's own address", async () => {
    const url = (await standInFor(daytona())).env.DAYTONA_API_URL
    const { DaytonaEnvReader } = await import(new URL('utils/Runtime.js', import.meta.resolve('@daytonaio/sdk')).href)
    change(DaytonaEnvReader.prototype, 'getFromFile', (_read, name) => (name === 'DAYTONA_API_URL' ? url : undefined))
    const warn = vi.spyOn(console, 'warn')
    await checkDaytona()
    expect(DaytonaEnvReader.prototype.getFromFile).toHaveBeenCalledWith('DAYTONA_API_URL')
    expect(warn).not.toHaveBeenCalled()
  })

  test("a sandbox's HTTP client that is gone", async () => {
    changeSandbox((sandbox) => delete sandbox.axiosInstance)
    await stops('Sandbox.axiosInstance to be')
  })

  test('one that is still there, and is not the one that commands use', async () => {
    changeSandbox((sandbox) => Object.assign(sandbox, { axiosInstance: Daytona.createAxiosInstance() }))
    await stops("a sandbox's commands")
  })

  test('retries that have moved out of the adapter', async () => {
    change(Daytona.prototype, 'create', (create, params) => create(params).catch(() => create(params)))
    await stops('its retries')
  })

  test('a default region that is kept elsewhere', async () => {
    change(Daytona.prototype, 'create', (create, params) => create({ ...params, target: 'unset' }))
    await stops('Daytona.target')
  })

  test('an event that is no longer heeded', async () => {
    change(DaytonaSandbox.prototype, 'handleEvent', () => {})
    await stops('sandbox.state.updated')
  })

  test('a listing whose arguments have shifted', async () => {
    changeSandbox(({ sandboxApi }) => change(sandboxApi, 'listSandboxes', (list, ...args) => list(...args.slice(0, 6))))
    await stops('listSandboxes to take')
  })
})

describe('novita', () => {
  const stops = (expected) => expectStop(novita(), 'novita-sandbox', expected)
  const sandbox = () => new NovitaSandbox({ apiKey: 'nvta_test', sandboxId: 'unused', envdVersion: '0.4.0' })

  test('commands that no longer start through the replaced client', async () => {
    change(Object.getPrototypeOf(sandbox().commands), 'run', async () => ({}))
    await stops('commands.run')
  })

  test.for(['read', 'write'])('a file %s that no longer asks for its signal', async (method) => {
    change(Object.getPrototypeOf(sandbox().files), method, async () => ({}))
    await stops(`files.${method}`)
  })

  test('output that reaches the SDK fails the command, and is not taken for silence', async () => {
    const changed = sandbox()
    changed.commands.run = async (_command, { onStdout }) => onStdout('text')
    await expect(handleOf(changed).commands.run('true', call())).rejects.toThrow(/novita-sandbox 2\.1\.1.*output/)
  })
})

describe('vercel', () => {
  const stops = (expected) => expectStop(vercel(), '@vercel/sandbox', expected)

  test('a fetch option that is ignored', async () => {
    change(Snapshot, 'list', async () => ({}))
    await stops('the fetch option')
  })

  test('an AbortError that is retried', async () => {
    change(Snapshot, 'list', (list, params) => list(params).catch(() => list(params)))
    await stops('AbortError')
  })

  test('a signal that is wrapped, which would lose all output', async () => {
    change(Session.prototype, 'runCommand', (run, params) =>
      run({ ...params, signal: AbortSignal.any([params.signal]) }),
    )
    await stops("the caller's signal")
  })
})

describe('blaxel', () => {
  const stops = (expected) => expectStop(blaxel(), '@blaxel/core', expected)

  /** Runs for each request, as one of the SDK's own interceptors would. */
  async function intercept(interceptor) {
    const { client } = await import(new URL('client/client.gen.js', import.meta.resolve('@blaxel/core')).href)
    client.interceptors.request.use(interceptor)
    onTestFinished(() => client.interceptors.request.eject(interceptor))
  }

  test('a setting that has been renamed', async () => {
    const prototype = Object.getPrototypeOf(settings)
    const tracking = Object.getOwnPropertyDescriptor(prototype, 'tracking')
    delete prototype.tracking
    onTestFinished(() => void Object.defineProperty(prototype, 'tracking', tracking))
    await stops('settings.tracking to be')
  })

  test('an address that is rewritten all the same', async () => {
    await intercept((request) => new Request(request.url.replace('/v0/', '/v1/'), request))
    await stops('settings.baseUrl')
  })

  test('headers that are replaced all the same', async () => {
    await intercept((request) => new Request(request, { headers: settings.headers }))
    await stops('authenticated: false')
  })

  test('crash reporting that starts all the same', async () => {
    const report = () => {}
    onTestFinished(() => void process.off('uncaughtExceptionMonitor', report))
    await intercept((request) => process.on('uncaughtExceptionMonitor', report) && request)
    await stops('crash reporting')
  })
})

test('e2b: a constructor that no longer takes the record', async () => {
  change(E2bSandbox.prototype, 'getHost', () => '1-undefined.sdk.invalid')
  await expectStop(e2b(), '@e2b/code-interpreter', 'the constructor of Sandbox')
})
