import type { Connection } from '../providers/contract.ts'
import type { LoadedProvider } from '../providers/load.ts'
import { closeProvider, type OpenProvider, openProvider, withProvider } from '../providers/open.ts'

/** A provider that connects before the first create, so that a clean-up depends on no file that may change meanwhile. */
export class PreloadedProvider {
  /** Resolves even if connecting failed, which the workers meet and report themselves. */
  readonly loaded: Promise<unknown>
  readonly #provider: LoadedProvider
  readonly #early: Promise<OpenProvider | undefined>

  constructor(provider: LoadedProvider) {
    this.#provider = provider
    this.#early = openProvider(provider).catch(() => undefined)
    this.loaded = this.#early
  }

  /** A new connection goes first, since the early one's session may have run out. The early one serves if that throws. */
  async use<T>(act: (connection: Connection) => Promise<T>): Promise<T> {
    const early = await this.#early
    try {
      return await withProvider(this.#provider, ({ connection }) => act(connection))
    } catch (error) {
      if (!early) throw error
      return act(early.connection)
    }
  }

  async close(): Promise<void> {
    const early = await this.#early
    if (early) await closeProvider(early)
  }
}
