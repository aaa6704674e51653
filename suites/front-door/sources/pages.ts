import { all, fail, failOrUnknown, type Outcome, outcomeOfMissing, passIfLoaded, sample } from '../check.ts'
import { candidatesFrom, isOutcome } from '../find.ts'
import { hrefsOf, htmlOf } from '../html.ts'
import { isPage, isUnder, type Link, originAndPath, pathOf, type Reply } from '../reply.ts'
import { HTML, oncePerScan, type Site } from '../site.ts'
import { redirectedHome, saysNotFound } from '../soft-404.ts'
import { llmsOf } from './llms.ts'
import { readSitemap, sitemapOf } from './sitemap.ts'

const PAGES = 5
/** In characters: more than any "loading" notice, and less than a paragraph. */
const LEAST_PROSE = 120
const NOT_A_PAGE =
  /\.(txt|json|ya?ml|xml|pdf|zip|gz|png|jpe?g|gif|svg|webp|ico|css|js|graphqls?|gql)$|\/\.well-known\/|\/mcp$/i

async function sitemapLinks(site: Site): Promise<Link[]> {
  const found = await sitemapOf(site).catch(outcomeOfMissing)
  if (isOutcome(found)) return []
  const { isIndex, locations } = found.value
  if (!isIndex) return locations
  const ours = locations.filter(({ url }) => isUnder(url, site.docsRoot))
  const parts = await Promise.all([...new Set([...ours, ...locations])].slice(0, 2).map((link) => site.load(link)))
  return parts.map(readSitemap).flatMap((part) => (typeof part === 'string' ? [] : part.locations))
}

/** The docs' home and a fixed sample of the pages under it. Stale links are left to the checks of links. */
export const pagesOf = oncePerScan(async (site): Promise<Reply[]> => {
  const { docs, docsRoot } = site
  const listed = await candidatesFrom(llmsOf(site), ({ value }): Link[] => value.links)
  const anchors = hrefsOf(docs, 'a')
  const candidates = new Map<string, Link>()
  for (const candidate of [...listed, ...(await sitemapLinks(site)), ...anchors]) {
    if (isOutcome(candidate)) continue
    const url = candidate.url.replace(/[?#].*/s, '').replace(/(\/index)?\.md$/, '')
    if (isUnder(url, docsRoot) && !NOT_A_PAGE.test(pathOf(url)))
      candidates.set(originAndPath(url), { url, from: candidate.from })
  }
  for (const url of [docs.asked, docs.url]) candidates.delete(originAndPath(url))
  const chosen = sample([...candidates.keys()].sort(), PAGES - 1)
  const others = await Promise.all(chosen.map((key) => site.get(candidates.get(key) as Link, HTML)))
  const exists = (page: Reply): boolean =>
    page.state === 'ok'
      ? !saysNotFound(page) && !redirectedHome(page, page === docs ? [] : [originAndPath(docs.url)])
      : page.state === 'unknown' || isBlocked(page)
  const pages = [docs, ...others].filter(exists)
  if (pages.length > 0) return pages
  return [docs.state === 'ok' ? { ...docs, state: 'absent', why: 'gave a "not found" page' } : docs]
})

export const hasProse = (page: Reply): boolean => htmlOf(page).prose.length >= LEAST_PROSE

export const isBlocked = ({ blockedBy, status }: Reply): boolean =>
  blockedBy !== undefined || status === 401 || status === 403

/** Passes if every sampled page does. `claim` follows "3 of 3 sampled pages". */
export async function everyPage(
  site: Site,
  claim: string,
  judge: (page: Reply) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const pages = await pagesOf(site)
  const parts = await Promise.all(pages.map((page) => (page.state === 'ok' ? judge(page) : failOrUnknown(page))))
  return all(parts, `${pages.length} of ${pages.length} sampled pages ${claim}.`)
}

/** For checks of a page's form, which an empty shell must not pass. A flaw is worded to follow the address. */
export function passUnlessPageFlaw(
  site: Site,
  claim: string,
  flawOf: (page: Reply) => string | false,
): Promise<Outcome> {
  return everyPage(site, claim, (page) => {
    const flaw = isPage(page) && hasProse(page) ? flawOf(page) : 'is not an HTML page with prose'
    return flaw ? fail(`${page.url} ${flaw}.`, page) : passIfLoaded(page)
  })
}

/** The outcome of finding a thing on none of these pages, unless one that could not be read might have had it. */
export function unlessPageUnread(pages: Reply[], outcome: Outcome): Outcome {
  const unread = pages.find(({ state }) => state === 'unknown')
  return unread ? failOrUnknown(unread) : outcome
}
