import { setMaxListeners } from 'node:events'
import { Agent } from 'node:http'
import Docker from 'dockerode'
import { messageOf } from '../../support/errors.ts'
import type { Env } from '../contract.ts'
import { httpError, ProviderError } from '../errors.ts'
import { addressOf, START_ADVICE } from './address.ts'

/** The engine's own "no such object". A bare 404 may come from a proxy, and says nothing of the object. */
export function isAbsent(error: unknown): boolean {
  return statusOf(error) === 404 && /no such (container|image|exec|object|file)|image not known/i.test(messageOf(error))
}

export function statusOf(error: unknown): number | undefined {
  return Object(Object(error).cause).statusCode
}

/** A dockerode client whose calls end with their signal and fail with classed errors. */
export class Engine {
  readonly docker: Docker
  readonly where: string
  // No keep-alive: a local connection is cheap, and one that the engine closed while idle would fail a call.
  readonly #agent = new Agent()
  readonly #closing = new AbortController()

  constructor(env: Env) {
    const address = addressOf(env)
    this.where = 'socketPath' in address ? address.socketPath : `${address.host}:${address.port}`
    // dockerode fills whatever is left out from process.env.
    const unset = { socketPath: undefined, host: undefined, port: undefined, timeout: undefined }
    const plain = { protocol: 'http', pathPrefix: '/', ca: undefined, cert: undefined, key: undefined } as const
    const options = { ...unset, ...plain, ...address, agent: this.#agent }
    this.docker = new Docker(options)
    setMaxListeners(0, this.#closing.signal)
  }

  /** Aborts when the client is closed. */
  get closing(): AbortSignal {
    return this.#closing.signal
  }

  /** Rejects on abort by itself, since dockerode never settles when a reply is cut off in its body. */
  call<T>(signal: AbortSignal, send: (options: { abortSignal: AbortSignal }) => Promise<T>): Promise<T> {
    const abortSignal = AbortSignal.any([signal, this.closing])
    return new Promise<T>((resolve, reject) => {
      abortSignal.throwIfAborted()
      const abort = (): void => reject(abortSignal.reason)
      abortSignal.addEventListener('abort', abort, { once: true })
      send({ abortSignal })
        .then(resolve, (error: unknown) => reject(this.#classed(error)))
        .finally(() => abortSignal.removeEventListener('abort', abort))
    })
  }

  container(id: string): Docker.Container {
    return this.docker.getContainer(encodeURIComponent(id))
  }

  close(): void {
    this.#closing.abort(new Error('The connection to the engine is closed.'))
    this.#agent.destroy()
  }

  #classed(cause: unknown): ProviderError {
    if (cause instanceof ProviderError) return cause
    const { statusCode, code } = Object(cause) as { statusCode?: number; code?: string }
    if (statusCode) {
      // dockerode puts its own guess at the reason first, such as "no such container" for any 404.
      const message = messageOf(cause)
        .replace(/^\(HTTP code \d+\) .*? - /, '')
        .trim()
      if (/no space left|cannot allocate memory/i.test(message)) {
        return new ProviderError('capacity', message, { cause, advice: 'Free some on the host, or lower burst.' })
      }
      if (statusCode === 401 || statusCode === 403) {
        return httpError(statusCode, message, { cause, advice: "Check the engine's or the registry's access rules." })
      }
      // A conflict passes: a container is still being removed, or an image is still in use.
      return httpError(statusCode, message, { cause, ...(statusCode === 409 && { transient: true }) })
    }
    if (code === 'EACCES' || code === 'EPERM') {
      const advice = "Join the socket's group (usually docker), or set DOCKER_HOST to a rootless engine."
      return new ProviderError('authentication', `This user may not open ${this.where}`, { cause, advice })
    }
    const message = `The engine at ${this.where} did not answer (${code ?? messageOf(cause)})`
    return new ProviderError('other', message, { cause, transient: true, advice: START_ADVICE })
  }
}
