import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIP, type LookupFunction } from 'node:net'
import { isLoopback } from '../../support/addresses.ts'
import { isPublicAddress } from '../../support/public-address.ts'

export interface Network {
  resolve?: (host: string) => Promise<LookupAddress[]>
  isPublic?: (address: string, url: URL) => boolean
}

/** A request that is not sent. `unknown`: the address may be sound, and is only outside what the user named. */
export class Refusal extends Error {
  readonly state: 'absent' | 'unknown'

  constructor(state: Refusal['state'], message: string) {
    super(message)
    this.state = state
  }
}

/** Decides where a scan may go. Each name is resolved once, and sockets use the very addresses that were judged. */
export class Guard {
  readonly #named: Set<string>
  readonly #network: Required<Network>
  readonly #addresses = new Map<string, Promise<LookupAddress[]>>()

  constructor(named: string[], { resolve, isPublic }: Network = {}) {
    this.#named = new Set(named.map((url) => new URL(url).origin))
    this.#network = {
      resolve: resolve ?? ((host) => lookup(host, { all: true })),
      isPublic: isPublic ?? isPublicAddress,
    }
  }

  #resolve(hostname: string): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '')
    if (isIP(host)) return Promise.resolve([{ address: host, family: isIP(host) }])
    const found = this.#addresses.get(host) ?? this.#network.resolve(host)
    this.#addresses.set(host, found)
    return found
  }

  async isPublic(url: URL): Promise<boolean> {
    const found = await this.#resolve(url.hostname)
    return found.length > 0 && found.every(({ address }) => this.#network.isPublic(address, url))
  }

  async isLoopback(url: URL): Promise<boolean> {
    return (await this.#resolve(url.hostname)).every(({ address }) => isLoopback(address))
  }

  /** `from` is the document that gave the address. Without it, the scanner made the address from a named one. */
  async admit(address: string, from?: string): Promise<URL> {
    const url = URL.parse(address)
    if (!url || !/^https?:$/.test(url.protocol)) throw new Refusal('absent', 'is refused: not an HTTP address')
    if (url.username || url.password) throw new Refusal('absent', 'is refused: it holds credentials')
    const named = this.#named.has(url.origin)
    const fromPublic = from !== undefined && (await this.isPublic(new URL(from)))
    if (from !== undefined && !fromPublic && !named) {
      throw new Refusal('unknown', 'is not followed: a private site is scanned only at the origins named')
    }
    if ((await this.isPublic(url)) || (named && !fromPublic)) return url
    throw new Refusal('absent', 'is refused: it leads to a private address')
  }

  readonly lookup: LookupFunction = (host, { all }, done) => {
    this.#resolve(host).then(
      (found) => (all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)),
      (error: Error) => done(error, []),
    )
  }
}
