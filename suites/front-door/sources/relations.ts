import LinkHeader from 'http-link-header'
import { describeReply, unknown } from '../check.ts'
import type { Candidate } from '../find.ts'
import { hrefsOf } from '../html.ts'
import { type Link, linkFrom, type Reply } from '../reply.ts'
import type { Site } from '../site.ts'

export interface Relation extends Link {
  rel: string
  type: string
}

function relations({ url, from }: Link, rels = '', mediaType = ''): Relation[] {
  const type = (mediaType.split(';')[0] as string).trim().toLowerCase()
  return (rels.toLowerCase().match(/\S+/g) ?? []).map((rel) => ({ url, from, rel, type }))
}

export function headerRelations(reply: Reply): Relation[] {
  try {
    const { refs } = LinkHeader.parse(reply.headers.get('link') ?? '')
    return refs.flatMap(({ uri, rel, type }) => relations(linkFrom(reply, uri), rel, String(type ?? '')))
  } catch {
    return []
  }
}

export const elementRelations = (reply: Reply, element: 'link' | 'a'): Relation[] =>
  hrefsOf(reply, element).flatMap((link) => relations(link, link.attributes.rel, link.attributes.type))

/** The links of a reply's `Link` header and `<link>` elements, one for each relation. */
export const relationsOf = (reply: Reply): Relation[] => [...headerRelations(reply), ...elementRelations(reply, 'link')]

export const isDiscovery = ({ rel, type }: Relation): boolean =>
  ['api-catalog', 'service-desc', 'describedby'].includes(rel) || (rel === 'alternate' && type === 'text/markdown')

/** Where the home pages of the docs and the site point, by the relations that are wanted. */
export function relatedLinks(
  { docs, home }: Site,
  wanted: (relation: Relation) => boolean,
  read = relationsOf,
): Candidate[] {
  return [docs, home].flatMap((page): Candidate[] => {
    if (page.state === 'unknown') return [unknown(describeReply(page), page)]
    return page.state === 'ok' ? read(page).filter(wanted).slice(0, 4) : []
  })
}
