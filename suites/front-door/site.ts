import { randomUUID } from 'node:crypto'
import type { Links } from '../../providers/contract.ts'
import { Client } from './client.ts'
import { isUnder, originAndPath, pathOf, type Reply, type Target } from './reply.ts'
import { isCatchAll, redirectedHome, saysNotFound } from './soft-404.ts'
import type { Transport } from './transport.ts'

export const HTML = 'text/html'

/** What a check is given. */
export interface Site {
  links: Links
  home: Reply
  docs: Reply
  /** The product's documentation is everything under this address. It has no closing slash. */
  docsRoot: string
  /** Those of the docs, the site and the API, after redirects. */
  origins: string[]
  /** The places to look for a file, in the same order for every provider. */
  everywhere(path: string): string[]
  /** A GET, taken at its word. */
  get(target: Target, accept?: string): Promise<Reply>
  /** A GET in which a catch-all, or a redirect to a home page, counts as absent. */
  load(target: Target, accept?: string): Promise<Reply>
  /** What an origin answers for two paths that cannot exist. */
  randomPaths(origin: string): Promise<Reply[]>
  /** For a protocol's own client. */
  transport: Transport
}

/** Makes a look-up that several checks share run once in a scan. */
export function oncePerScan<T>(lookUp: (site: Site) => Promise<T>): (site: Site) => Promise<T> {
  const results = new WeakMap<Site, Promise<T>>()
  return (site) => {
    const result = results.get(site) ?? lookUp(site)
    results.set(site, result)
    return result
  }
}

const originOf = (reply: Reply): string => new URL(reply.state === 'ok' ? reply.url : reply.asked).origin

function docsRootOf(docs: Reply): string {
  const folder = (url: string): string => pathOf(url).replace(/\/[^/]*\.(html?|md)$/, '')
  const named = folder(docs.asked)
  const origin = originOf(docs)
  if (docs.state !== 'ok' || isUnder(docs.url, origin + named)) return origin + named
  return new URL(origin).hostname.startsWith(`${named.slice(1)}.`) ? origin : origin + folder(docs.url)
}

const SENT_HOME = { state: 'absent', why: 'ended on a home page' } as const

export async function openSite(links: Links, transport: Transport): Promise<Site> {
  const client = new Client(transport)
  const get: Site['get'] = (target, accept) => client.get(target, accept)
  const [home, landed] = await Promise.all([get(links.site, HTML), get(links.docs, HTML)])
  const docs = landed.state === 'ok' && redirectedHome(landed) ? { ...landed, ...SENT_HOME } : landed
  const docsRoot = docsRootOf(docs)
  const api = links.api ? [new URL(links.api).origin, originAndPath(links.api)] : []
  const origins = [...new Set([originOf(docs), originOf(home), ...api.slice(0, 1)])]
  const bases = [...new Set([docsRoot, ...origins, ...api])]
  const named = [links.site, links.docs].map(originAndPath)
  const homes = [home, docs].filter(({ state }) => state === 'ok').map(({ url }) => originAndPath(url))
  const nonce = randomUUID().replaceAll('-', '')
  const randomPaths: Site['randomPaths'] = (origin) =>
    Promise.all([get(`${origin}/${nonce}`), get(`${origin}/.well-known/${nonce}`)])

  /** A catch-all may cover only the docs, one extension or one media type. Other people's hosts are not probed. */
  async function randomRepliesFor({ url }: Reply, accept?: string): Promise<Reply[]> {
    const { origin, pathname } = new URL(url)
    if (!origins.includes(origin)) return []
    const extension = /\.(md|txt|json)$/.exec(pathname)?.[0] ?? ''
    const sibling = await get(`${isUnder(url, docsRoot) ? docsRoot : origin}/${nonce}${extension}`, accept)
    return [...(await randomPaths(origin)), sibling]
  }

  const load: Site['load'] = async (target, accept) => {
    const reply = await get(target, accept)
    if (reply.state !== 'ok') return reply
    const isNamed = named.includes(originAndPath(reply.asked))
    if (redirectedHome(reply, isNamed ? [] : homes)) return { ...reply, ...SENT_HOME }
    if (saysNotFound(reply)) return { ...reply, state: 'absent', why: 'gave a "not found" page' }
    if (isNamed || !(await randomRepliesFor(reply, accept)).some((random) => isCatchAll(reply, random))) return reply
    return { ...reply, state: 'absent', why: 'gave what any random path gives' }
  }

  const everywhere: Site['everywhere'] = (path) => bases.map((base) => base + path)
  return { links, home, docs, docsRoot, origins, everywhere, get, load, randomPaths, transport }
}
