import { failOrUnknown, Missing } from '../check.ts'
import type { Site } from '../site.ts'
import type { Endpoint } from './mcp-card.ts'
import { type ToolListing, withMcpClient } from './mcp-server.ts'

export interface PromptOrResource {
  name: string
  uri?: string
  mimeType?: string
}

type Kind = 'prompts' | 'resources'

const asked = new WeakMap<Endpoint, Partial<Record<Kind, Promise<PromptOrResource[]>>>>()

async function list(site: Site, { endpoint }: ToolListing, kind: Kind): Promise<PromptOrResource[]> {
  const { reply, value } = await withMcpClient<PromptOrResource[]>(site, endpoint, kind, async (client) =>
    kind === 'prompts' ? (await client.listPrompts()).prompts : (await client.listResources()).resources,
  )
  if (!value) throw new Missing(failOrUnknown(reply))
  return value
}

/** Listed apart from the tools, so that these requests come after every scored check and cannot spoil one. */
export async function listPromptsOrResources(
  site: Site,
  listing: ToolListing,
  kind: Kind,
): Promise<PromptOrResource[]> {
  if (!listing.capabilities?.[kind]) return []
  const lists = asked.get(listing.endpoint) ?? {}
  asked.set(listing.endpoint, lists)
  lists[kind] ??= list(site, listing, kind)
  return lists[kind]
}
