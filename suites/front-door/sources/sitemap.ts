import { find } from '../find.ts'
import { walk } from '../html.ts'
import { type Link, linkFrom, type Reply } from '../reply.ts'
import { oncePerScan } from '../site.ts'
import { robotsCandidates } from './robots.ts'

export interface Sitemap {
  isIndex: boolean
  locations: Link[]
}

export function readSitemap(reply: Reply): Sitemap | string {
  const locations: Link[] = []
  let root: string | undefined
  let text = ''
  walk(
    reply.text,
    {
      onopentag(name) {
        root ??= name
        text = ''
      },
      ontext(part) {
        text += part
      },
      onclosetag(name, implied) {
        if (name === 'loc' && !implied && text.trim()) locations.push(linkFrom(reply, text.trim()))
      },
    },
    true,
  )
  if (root !== 'urlset' && root !== 'sitemapindex') return 'is not XML rooted at urlset or sitemapindex'
  return locations.length > 0 ? { isIndex: root === 'sitemapindex', locations } : 'has no loc'
}

export const sitemapOf = oncePerScan(async (site) =>
  find(
    site,
    'sitemap',
    [...(await robotsCandidates(site, 'sitemap')), ...site.everywhere('/sitemap.xml')],
    readSitemap,
  ),
)
