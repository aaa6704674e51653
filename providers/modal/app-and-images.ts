import type { App, Image } from 'modal'
import { withDeadline } from '../../support/deadline.ts'
import type { Client } from './client.ts'
import { isNotFound } from './errors.ts'

/** Has Node, Python, git and a compiler. */
const DEFAULT_IMAGE = 'node:24-bookworm'
const LOOKUP_MS = 60_000
const BUILD_MS = 20 * 60_000

/** The App and the built images that a create needs. Each is fetched once, unless that fails. */
export class AppAndImages {
  readonly #client: Client
  readonly #appName: string
  readonly #known = new Map<string, Promise<unknown>>()
  #appId: string | undefined

  constructor(client: Client, appName: string) {
    this.#client = client
    this.#appName = appName
  }

  async app(): Promise<App> {
    const { apps } = this.#client.sdk
    const app = await this.#once('app', LOOKUP_MS, () => apps.fromName(this.#appName, { createIfMissing: true }))
    this.#appId = app.appId
    return app
  }

  /** `undefined` if there is no such App: a mere listing should leave nothing on the account. */
  async existingAppId(): Promise<string | undefined> {
    try {
      this.#appId ??= (await this.#client.sdk.apps.fromName(this.#appName)).appId
    } catch (error) {
      if (!isNotFound(error)) throw error
    }
    return this.#appId
  }

  async image(tag = DEFAULT_IMAGE): Promise<Image> {
    const app = await this.app()
    return this.#once(`image ${tag}`, BUILD_MS, () => this.#client.sdk.images.fromRegistry(tag).build(app))
  }

  /** The work is shared, so it has a deadline of its own in place of any caller's signal. */
  #once<T>(key: string, ms: number, work: () => Promise<T>): Promise<T> {
    const known = this.#known.get(key) as Promise<T> | undefined
    if (known) return known
    const result = withDeadline(ms, (signal) => this.#client.run(signal, work))
    this.#known.set(key, result)
    result.catch(() => this.#known.delete(key))
    return result
  }
}
