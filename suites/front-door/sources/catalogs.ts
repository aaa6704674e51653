import { z } from 'zod'
import { asJson, find, parseWith } from '../find.ts'
import { jsonOf, type Link, linkFrom, type Reply } from '../reply.ts'
import { oncePerScan } from '../site.ts'
import { relatedLinks } from './relations.ts'
import { robotsCandidates } from './robots.ts'

const targets = z.array(z.object({ href: z.string() })).default([])
const linkset = z.object({ linkset: z.array(z.object({ item: targets, 'service-desc': targets })) })

function readLinkset(reply: Reply): { links: Link[] } | string {
  const data = parseWith(linkset, jsonOf(reply))
  if (typeof data === 'string') return data
  const found = [...data.linkset.flatMap((set) => set['service-desc']), ...data.linkset.flatMap((set) => set.item)]
  return found.length > 0 ? { links: found.map(({ href }) => linkFrom(reply, href)) } : 'has no item or service-desc'
}

export const apiCatalogOf = oncePerScan((site) => {
  const candidates = [
    ...site.everywhere('/.well-known/api-catalog'),
    ...relatedLinks(site, ({ rel }) => rel === 'api-catalog'),
  ]
  return find(site, 'API catalog', candidates, readLinkset)
})

/** Entries are judged by the `ard` check, so that one flawed entry does not hide the others from the rest. */
const manifest = z.object({ entries: z.array(z.record(z.string(), z.unknown())).min(1) })

export const ardOf = oncePerScan(async (site) => {
  const candidates = [
    ...site.everywhere('/.well-known/ard.json'),
    ...relatedLinks(site, ({ rel }) => rel === 'ard' || rel === 'ai-catalog'),
    ...(await robotsCandidates(site, 'agentmap')),
    ...site.everywhere('/.well-known/ai-catalog.json'),
  ]
  return find(site, 'ARD catalog', candidates, asJson(manifest))
})
