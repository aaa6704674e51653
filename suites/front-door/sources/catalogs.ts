import { z } from 'zod'
import { asJson, conform, find } from '../find.ts'
import { jsonOf, type Link, linkFrom, type Reply } from '../reply.ts'
import { shared } from '../site.ts'
import { related } from './relations.ts'
import { robotsLeads } from './robots.ts'

const targets = z.array(z.object({ href: z.string() })).default([])
const linkset = z.object({ linkset: z.array(z.object({ item: targets, 'service-desc': targets })) })

function readLinkset(reply: Reply): { links: Link[] } | string {
  const data = conform(linkset, jsonOf(reply))
  if (typeof data === 'string') return data
  const found = [...data.linkset.flatMap((set) => set['service-desc']), ...data.linkset.flatMap((set) => set.item)]
  return found.length > 0 ? { links: found.map(({ href }) => linkFrom(reply, href)) } : 'has no item or service-desc'
}

export const apiCatalogOf = shared((site) => {
  const leads = [...site.everywhere('/.well-known/api-catalog'), ...related(site, ({ rel }) => rel === 'api-catalog')]
  return find(site, 'API catalog', leads, readLinkset)
})

/** Entries are judged by the `ard` check, so that one flawed entry does not hide the others from the rest. */
const manifest = z.object({ entries: z.array(z.record(z.string(), z.unknown())).min(1) })

export const ardOf = shared(async (site) => {
  const leads = [
    ...site.everywhere('/.well-known/ard.json'),
    ...related(site, ({ rel }) => rel === 'ard' || rel === 'ai-catalog'),
    ...(await robotsLeads(site, 'agentmap')),
    ...site.everywhere('/.well-known/ai-catalog.json'),
  ]
  return find(site, 'ARD catalog', leads, asJson(manifest))
})
