import { fail, failOrUnknown, type Outcome, outcomeOfMissing, passIfLoaded } from '../check.ts'
import { find, isOutcome } from '../find.ts'
import { htmlOf } from '../html.ts'
import { coverage, headingOf, isText } from '../markdown.ts'
import { linkFrom, originAndPath, pathOf, type Reply } from '../reply.ts'
import type { Site } from '../site.ts'
import { hasProse } from './pages.ts'

/** A share of the page's prose. */
const SAME_PAGE = 0.4

/** A page that scripts fill in has nothing to be compared with, so its markdown is taken on trust. */
function isSamePage(page: Reply, { text }: Reply): boolean {
  const { heading, prose } = htmlOf(page)
  return !hasProse(page) || (heading !== '' && heading === headingOf(text)) || coverage(prose, text) >= SAME_PAGE
}

/** In all of these, a pass carries the markdown as its only reply. */
export async function markdownByAddress(site: Site, page: Reply): Promise<Outcome> {
  const url = originAndPath(page.url)
  const places = [...(pathOf(url) ? [`${url}.md`, `${url.replace(/\.html?$/, '')}.md`] : []), `${url}/index.md`]
  const candidates = places.map((place) => linkFrom(page, place))
  const found = await find(site, `markdown for ${page.url}`, candidates, (reply) => {
    if (!isText(reply)) return 'is not markdown'
    return isSamePage(page, reply) ? {} : 'is the markdown of another page'
  }).catch(outcomeOfMissing)
  return isOutcome(found) ? found : passIfLoaded(found.reply)
}

export async function markdownByNegotiation(site: Site, page: Reply): Promise<Outcome> {
  const reply = await site.load(linkFrom(page, page.url), 'text/markdown')
  if (reply.state !== 'ok') return failOrUnknown(reply)
  if (reply.type === 'text/markdown' && isText(reply)) return passIfLoaded(reply)
  const given = reply.type === 'text/markdown' ? 'a body that is not markdown' : reply.type || 'no type'
  return fail(`${page.url} answers Accept: text/markdown with ${given}.`, reply)
}

export async function markdownByEither(site: Site, page: Reply): Promise<Outcome> {
  const addressed = await markdownByAddress(site, page)
  if (addressed.verdict === 'pass') return addressed
  const negotiated = await markdownByNegotiation(site, page)
  return negotiated.verdict === 'fail' ? addressed : negotiated
}
