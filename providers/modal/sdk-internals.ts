import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import { Image, ModalClient, type ModalClientParams } from 'modal'
import { expectMethods, expectOfSdk, sdkDependency } from '../kit/sdk-expectation.ts'
import { isTransient, type Status } from './errors.ts'
import { SDK } from './options.ts'

/** Says whether the SDK may repeat the router method that has just failed. */
export type RetryRule = (method: string, status: Status) => boolean

interface Scope {
  /** What the paths of the calls that it governs start with. */
  prefix: string
  signal: AbortSignal
  mayRetry: RetryRule
  fail(status: Status): void
  /** What is thrown in place of a call that is made after the signal has aborted. */
  lateError(path: string): Error
}

interface GrpcCall {
  cancel(): void
  once(event: 'status', listener: (status: Status) => void): void
}

type Send = (this: unknown, path: string, ...rest: unknown[]) => GrpcCall

const SENDERS = ['makeUnaryRequest', 'makeClientStreamRequest', 'makeServerStreamRequest'] as const
const CONTROL_CALLS = ['sandboxListV2', 'imageListTags', 'imageNameDelete']
export const ROUTER = '/modal.task_command_router.TaskCommandRouter/'

type Senders = Record<(typeof SENDERS)[number], Send>

const scopes = new AsyncLocalStorage<Scope>()

/** The SDK repeats only gRPC errors, so this one ends its loop. */
const callIsOver = (): Error => new Error('The call is over.')

function scoped(send: Send): Send {
  return function (path, ...rest) {
    const scope = scopes.getStore()
    if (!scope || !path.startsWith(scope.prefix)) return send.call(this, path, ...rest)
    if (scope.signal.aborted) throw scope.lateError(path)
    const call = send.call(this, path, ...rest)
    const cancel = (): void => call.cancel()
    scope.signal.addEventListener('abort', cancel)
    call.once('status', (status) => {
      scope.signal.removeEventListener('abort', cancel)
      const failed = isTransient(status.code) && status.details !== 'Cancelled on client'
      if (failed && !scope.mayRetry(path.slice(ROUTER.length), status)) scope.fail(status)
    })
    return call
  }
}

// The SDK's router client takes no middleware, signal or retry setting: it repeats a call ten times or for ever, and a
// silent router holds its socket open. So its calls are caught one level down. Those outside a scope pass untouched.
const grpc = sdkDependency<{ Client?: { prototype: Senders } }>(SDK, 'nice-grpc', '@grpc/grpc-js')
const prototype = grpc.Client?.prototype as Senders
expectMethods(SDK, prototype, "grpc-js's Client", SENDERS)
for (const name of SENDERS) prototype[name] = scoped(prototype[name])

/** The signal of the scope in which the SDK is now working. */
export function scopeSignal(): AbortSignal | undefined {
  return scopes.getStore()?.signal
}

/** Runs SDK calls that take no signal. None of their requests outlives the result, an abort or a refused retry. */
export async function inScope<T>(outer: AbortSignal, mayRetry: RetryRule, work: () => Promise<T>): Promise<T> {
  outer.throwIfAborted()
  const over = new AbortController()
  const stopped = Promise.withResolvers<never>()
  const abort = (): void => stopped.reject(outer.reason)
  outer.addEventListener('abort', abort)
  try {
    return await Promise.race([
      stopped.promise,
      scopes.run({ prefix: ROUTER, signal: over.signal, mayRetry, fail: stopped.reject, lateError: callIsOver }, work),
    ])
  } finally {
    outer.removeEventListener('abort', abort)
    over.abort()
  }
}

/** The paths under `prefix` that `work` tries to call. Each fails with `failure`, and none is sent. */
export async function interceptedCalls(
  prefix: string,
  work: () => Promise<unknown>,
  failure: (path: string) => Error = callIsOver,
): Promise<string[]> {
  const paths: string[] = []
  const lateError = (path: string): Error => {
    paths.push(path)
    return failure(path)
  }
  const scope: Scope = { prefix, signal: AbortSignal.abort(), mayRetry: () => false, fail() {}, lateError }
  await scopes.run(scope, work).catch(() => {})
  return paths
}

/**
 * The SDK ignores its `endpoint` option and reads process.env in its constructor. The swap is synchronous, so no
 * other code sees it.
 */
function withVariables<T>(variables: Record<string, string>, construct: () => T): T {
  const current = (): [string, string | undefined][] =>
    Object.entries(process.env).filter(([name]) => name.startsWith('MODAL_'))
  const replace = (entries: [string, string | undefined][]): void => {
    for (const [name] of current()) delete process.env[name]
    Object.assign(process.env, Object.fromEntries(entries))
  }
  const saved = current()
  replace(Object.entries(variables))
  try {
    return construct()
  } finally {
    replace(saved)
  }
}

export function newSdk(serverUrl: string, params: ModalClientParams): ModalClient {
  const variables = {
    MODAL_SERVER_URL: serverUrl,
    // A profile that cannot exist keeps ~/.modal.toml out.
    MODAL_PROFILE: randomUUID(),
    MODAL_SANDBOX_V2: '1',
    // Otherwise a command that follows a 30 s pause pays for a new connection.
    MODAL_SANDBOX_CHANNEL_IDLE_TIMEOUT: '0',
  }
  const sdk = withVariables(variables, () => new ModalClient(params))
  const { profile } = sdk
  expectOfSdk(SDK, profile?.serverUrl === serverUrl, 'MODAL_SERVER_URL to set the server address')
  expectOfSdk(SDK, profile.sandboxV2, 'MODAL_SANDBOX_V2 to choose the second sandbox API')
  expectOfSdk(
    SDK,
    profile.sandboxChannelIdleTimeoutMs === 0,
    'MODAL_SANDBOX_CHANNEL_IDLE_TIMEOUT to keep channels open',
  )
  expectMethods(SDK, sdk.cpClient, 'ModalClient.cpClient', CONTROL_CALLS)
  expectOfSdk(SDK, imageOf(sdk, 'im-probe').imageId === 'im-probe', 'the constructor of Image to take an id')
  return sdk
}

/** `images.fromId` would put a further request inside a timing. */
export function imageOf(sdk: ModalClient, imageId: string): Image {
  return new Image(sdk, imageId, '')
}
