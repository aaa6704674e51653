import type { Client, FetchLike, ServerCapabilities, Tool } from '@modelcontextprotocol/client'
import { NoAnswer, withDeadline } from '../../../support/deadline.ts'
import { messageOf } from '../../../support/errors.ts'
import type { Outcome } from '../check.ts'
import { classifyReply } from '../classify-reply.ts'
import { failureOf, replyOf } from '../client.ts'
import { candidatesFrom, isOutcome } from '../find.ts'
import { Refusal } from '../guard.ts'
import { blankReply, type Reply } from '../reply.ts'
import { SCORE_VERSION } from '../score.ts'
import { oncePerScan, type Site } from '../site.ts'
import { type Endpoint, mcpCardOf, mentionedEndpoints } from './mcp-card.ts'

export interface ToolListing {
  endpoint: Endpoint
  /** The last answer to the client. Without `tools`, it says why there are none. */
  reply: Reply
  tools?: Tool[]
  capabilities?: ServerCapabilities
  /** Of the protocol, as the handshake settled it. */
  version?: string
}

/** Enough for a handshake and some pages of tools, and too few for a cursor that never ends. */
const MOST_REQUESTS = 16

/** The tools that documentation hosts add to every site. */
export function isDocsTool({ name, description = '' }: Tool): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.-]/g, ' ')
  if (/^search$|\b(docs?|documentation|feedback)\b/i.test(words)) return true
  return (
    /\b(search|query|ask|fetch|page)\b/i.test(words) && /\b(docs|documentation|knowledge base)\b/i.test(description)
  )
}

/** A session of the official client, whose every request goes through the scan's guard. */
export async function withMcpClient<T>(
  { transport }: Site,
  endpoint: Endpoint,
  what: string,
  list: (client: Client) => Promise<T>,
): Promise<{ reply: Reply; value?: T }> {
  const { Client, SSEClientTransport, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client')
  const sse = endpoint.type === 'sse'
  let reply = blankReply(endpoint.url)
  let requests = 0
  const fetch: FetchLike = async (url, init = {}) => {
    // Streamable HTTP's GET is an optional stream, whose answer says nothing of the server's health.
    const telling = sse || init.method === 'POST'
    try {
      if (++requests > MOST_REQUESTS) throw new Refusal('unknown', `needs more than ${MOST_REQUESTS} requests`)
      const response = await transport.send({ url: String(url), from: endpoint.from }, init)
      if (telling) reply = classifyReply(replyOf(endpoint.url, response))
      return response
    } catch (error) {
      if (telling) reply = { ...blankReply(endpoint.url), ...failureOf(error) }
      throw error
    }
  }
  const client = new Client(
    { name: 'vitest-sandbox-bench-front-door', version: SCORE_VERSION },
    { versionNegotiation: { mode: sse ? 'legacy' : 'auto' } },
  )
  try {
    const url = await transport.admit(endpoint)
    const value = await withDeadline(transport.limits.requestMs, async () => {
      await client.connect(new (sse ? SSEClientTransport : StreamableHTTPClientTransport)(url, { fetch }))
      return list(client)
    })
    return { reply, value }
  } catch (error) {
    if (error instanceof NoAnswer || error instanceof Refusal || !reply.why)
      return { reply: { ...reply, ...failureOf(error) } }
    if (reply.state !== 'ok') return { reply }
    return { reply: { ...reply, state: 'absent', why: `does not list ${what} as MCP requires (${messageOf(error)})` } }
  } finally {
    await client.close().catch(() => undefined)
  }
}

async function listTools(site: Site, endpoint: Endpoint): Promise<ToolListing> {
  const { reply, value } = await withMcpClient(site, endpoint, 'tools', async (client) => {
    const capabilities = client.getServerCapabilities()
    const { tools } = capabilities?.tools ? await client.listTools() : { tools: [] }
    return { tools, capabilities, version: client.getNegotiatedProtocolVersion() }
  })
  return { endpoint, reply: { ...reply, text: value?.tools.map(({ name }) => name).join(', ') ?? '' }, ...value }
}

/** Only endpoints that the site advertises are tried. An outcome stands for a document that could not be read. */
export const toolListingsOf = oncePerScan(async (site): Promise<(ToolListing | Outcome)[]> => {
  const candidates = [
    ...(await candidatesFrom(mcpCardOf(site), ({ value }) => value.endpoints.slice(0, 2))),
    ...(await mentionedEndpoints(site)),
  ]
  const endpoints = candidates.filter((candidate): candidate is Endpoint => !isOutcome(candidate))
  const listings: ToolListing[] = []
  for (const endpoint of endpoints) {
    if (!listings.some(({ reply }) => reply.asked === endpoint.url)) listings.push(await listTools(site, endpoint))
  }
  return [...listings, ...candidates.filter(isOutcome)]
})
