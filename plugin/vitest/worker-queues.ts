import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import pLimit, { type LimitFunction } from 'p-limit'
import {
  ForksPoolWorker,
  type PoolOptions,
  type PoolRunnerInitializer,
  type PoolWorker,
  type TestProject,
  type WorkerRequest,
  type WorkerResponse,
} from 'vitest/node'
import { keepSecret, type Secret } from '../../support/redaction.ts'
import { safeLines } from '../../support/terminal.ts'
import { expectOfVitest } from './expectation.ts'
import { QUEUED_VARIABLE } from './running-test.ts'

/** Runs the turn once every earlier one is over. */
type Queue = (turn: () => Promise<void>) => Promise<void>

type Listener = (...args: unknown[]) => void

type Streams = Record<'outputStream' | 'errorStream', Writable>

function tuned(options: PoolOptions, logger: Streams): PoolOptions {
  // Every file gets a new process, which would otherwise compile Vitest, this package and an SDK again.
  const cache = join(options.project.vite.config.cacheDir, 'sandbox-bench')
  return {
    ...options,
    // Vitest pipes what a worker writes straight to its logger's streams.
    project: Object.create(options.project, { vitest: { value: { logger } } }),
    env: { NODE_COMPILE_CACHE: cache, ...options.env, [QUEUED_VARIABLE]: '1' },
    // In a large burst V8 would grow its young generation to some 200 MiB.
    execArgv: ['--max-semi-space-size=16', ...options.execArgv],
  }
}

/**
 * Vitest's pool has a single queue, and so cannot run providers side by side while each provider's files go in turn.
 * This worker tells the pool at once that it has started, and forks the real one only when its turn comes.
 */
class QueuedWorker implements PoolWorker {
  readonly name = 'forks'
  readonly cacheFs = true
  readonly #events = new EventEmitter()
  readonly #options: PoolOptions
  readonly #queue: Queue
  readonly #stopListening: () => void
  #held: WorkerRequest[] = []
  #fork: ForksPoolWorker | undefined
  #started = false
  #cancelled = false

  constructor(options: PoolOptions, queue: Queue) {
    this.#options = options
    this.#queue = queue
    this.#stopListening = options.project.vitest.onCancel(() => {
      this.#cancelled = true
    })
  }

  on(event: string, listener: Listener): void {
    this.#events.on(event, listener)
  }

  off(event: string, listener: Listener): void {
    this.#events.off(event, listener)
  }

  deserialize(data: unknown): unknown {
    return data
  }

  async start(): Promise<void> {}

  send(message: WorkerRequest): void {
    if (this.#started) {
      this.#fork?.send(message)
      return
    }
    this.#held.push(message)
    if (message.type === 'start') this.#reply('started')
    else if (message.type === 'stop') this.#reply('stopped')
    else if (message.type === 'run' || message.type === 'collect') {
      this.#queue(() => this.#takeTurn()).catch((error: unknown) => this.#fail(error))
    } else
      expectOfVitest(
        // A call to the worker, such as that of --bail, has no type, and waits with the rest.
        ['cancel', undefined].includes(message.type),
        `no "${message.type}" request before a worker's first file`,
      )
  }

  async stop(): Promise<void> {
    this.#cancelled = true
    this.#stopListening()
    await this.#fork?.stop()
  }

  #reply(type: WorkerResponse['type']): void {
    queueMicrotask(() => this.#events.emit('message', { __vitest_worker_response__: true, type }))
  }

  #fail(error: unknown): void {
    if (this.#events.listenerCount('error') > 0) this.#events.emit('error', error)
  }

  /** Holds the queue until the forked process has exited. */
  async #takeTurn(): Promise<void> {
    if (this.#cancelled) return this.#reply('testfileFinished')
    const { outputStream, errorStream } = this.#options.project.vitest.logger
    const streams = { outputStream: safeLines(outputStream), errorStream: safeLines(errorStream) }
    const fork = new ForksPoolWorker(tuned(this.#options, streams))
    expectOfVitest(
      Object.values(fork).includes(streams.outputStream),
      "a worker's output to go to the logger's streams",
    )
    this.#fork = fork
    await fork.start()
    fork.on('close', () => {
      for (const stream of Object.values(streams)) stream.end()
    })
    fork.on('message', (message: WorkerResponse & { sandboxBenchSecret?: Secret }) => {
      const secret = message?.sandboxBenchSecret
      if (secret) return keepSecret(secret.value, secret.kind)
      if (this.#started || message.type !== 'started') return void this.#events.emit('message', message)
      if (message.error) return this.#fail(message.error)
      this.#started = true
      for (const request of this.#held.splice(0)) fork.send(request)
    })
    fork.send(this.#held.shift() as WorkerRequest)
    await new Promise<void>((resolve, reject) => {
      fork.on('error', reject)
      fork.on('exit', (...how: unknown[]) => {
        this.#events.emit('exit', ...how)
        resolve()
      })
    })
  }
}

/**
 * Makes the pool for a queue. Projects that are given the same queue run one file at a time between them,
 * and `beforeNext` is called in the queue before each file.
 */
export function createWorkerQueues(
  beforeNext: (project: TestProject) => Promise<void>,
): (name: string) => PoolRunnerInitializer {
  const queues = new Map<string, LimitFunction>()
  return (name) => {
    const queue = queues.get(name) ?? pLimit(1)
    queues.set(name, queue)
    return {
      name: 'sandbox-bench',
      createPoolWorker: (options) =>
        new QueuedWorker(options, (turn) => queue(() => beforeNext(options.project).then(turn))),
    }
  }
}
