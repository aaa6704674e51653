import { lacking, Missing } from '../check.ts'
import type { Site } from '../site.ts'
import type { Endpoint } from './mcp-card.ts'
import { ask, type Listing } from './mcp-server.ts'

export interface Offer {
  name: string
  uri?: string
  mimeType?: string
}

type Kind = 'prompts' | 'resources'

const asked = new WeakMap<Endpoint, Partial<Record<Kind, Promise<Offer[]>>>>()

async function list(site: Site, { endpoint }: Listing, kind: Kind): Promise<Offer[]> {
  const { reply, value } = await ask<Offer[]>(site, endpoint, kind, async (client) =>
    kind === 'prompts' ? (await client.listPrompts()).prompts : (await client.listResources()).resources,
  )
  if (!value) throw new Missing(lacking(reply))
  return value
}

/** Listed apart from the tools, so that these requests come after every scored check and cannot spoil one. */
export async function offersOf(site: Site, listing: Listing, kind: Kind): Promise<Offer[]> {
  if (!listing.capabilities?.[kind]) return []
  const lists = asked.get(listing.endpoint) ?? {}
  asked.set(listing.endpoint, lists)
  lists[kind] ??= list(site, listing, kind)
  return lists[kind]
}
