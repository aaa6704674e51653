import { z } from 'zod'
import { type Outcome, outcomeOfMissing } from '../check.ts'
import { type Candidate, candidatesFrom, type Found, find, isOutcome, parseWith } from '../find.ts'
import { jsonOf, type Link, linkFrom, originAndPath, pathOf, type Reply } from '../reply.ts'
import { oncePerScan, type Site } from '../site.ts'
import { ardOf } from './catalogs.ts'
import { llmsOf } from './llms.ts'

export interface Endpoint extends Link {
  /** `sse` for the transport that came before streamable HTTP. */
  type?: string
}

export interface McpCard {
  name: string
  shape: 'current' | 'older'
  endpoints: Endpoint[]
  /** The whole card, as it was written. */
  data: unknown
}

const text = z.string().min(1)
const type = z.string().optional()
const current = z.object({ name: text, version: text, remotes: z.array(z.object({ type, url: text })).min(1) })
const older = z.object({
  serverInfo: z.object({ name: text }),
  transport: z.union([z.object({ type, url: text }), z.object({ type, endpoint: text })]),
})

function readCard(reply: Reply, data = jsonOf(reply)): McpCard | string {
  const card = parseWith(current, data)
  if (typeof card !== 'string') {
    const endpoints = card.remotes.map(({ url, type }) => ({ ...linkFrom(reply, url), type }))
    return { name: card.name, shape: 'current', endpoints, data }
  }
  const old = parseWith(older, data)
  if (typeof old === 'string') return card
  const { serverInfo, transport } = old
  const link = linkFrom(reply, 'url' in transport ? transport.url : transport.endpoint)
  return { name: serverInfo.name, shape: 'older', endpoints: [{ ...link, type: transport.type }], data }
}

/** The addresses in llms.txt that look like MCP endpoints, whether links or plain text. */
export function mentionedEndpoints(site: Site): Promise<(Endpoint | Outcome)[]> {
  return candidatesFrom(llmsOf(site), ({ value, reply }) => {
    const plain = reply.text.match(/https?:\/\/[^\s<>()"'`]{1,300}/g) ?? []
    const links = [...value.links, ...plain.map((url) => linkFrom(reply, url.replace(/[.,;:]$/, '')))]
    const likely = links.filter(({ url }) => pathOf(url).endsWith('/mcp') || /^https?:\/\/mcp\./.test(url))
    return [...new Map(likely.map((link) => [link.url, link])).values()].slice(0, 2)
  })
}

export const mcpCardOf = oncePerScan(async (site): Promise<Found<McpCard>> => {
  const candidates: Candidate[] = []
  const catalog = await ardOf(site).catch(outcomeOfMissing)
  if (!isOutcome(catalog)) {
    const { value, reply } = catalog
    const isCard = ({ type }: Record<string, unknown>): boolean =>
      /^application\/mcp-server-card\+json/i.test(String(type))
    for (const { url, data } of value.entries.filter(isCard).slice(0, 3)) {
      const inline = data ? readCard(reply, data) : ''
      if (typeof inline !== 'string') return { value: inline, reply }
      if (typeof url === 'string') candidates.push(linkFrom(reply, url))
    }
  } else if (catalog.verdict === 'unknown') candidates.push(catalog)
  for (const each of await mentionedEndpoints(site)) {
    candidates.push(isOutcome(each) ? each : { url: `${originAndPath(each.url)}/server-card`, from: each.from })
  }
  candidates.push(...['/mcp/server-card', '/.well-known/mcp/server-card.json'].flatMap(site.everywhere))
  return find(site, 'MCP server card', candidates, (reply) => readCard(reply))
})
