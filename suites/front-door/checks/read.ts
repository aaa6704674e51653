import { all, type Check, describeReply, fail, judgeSize, type Outcome, pass, passIfLoaded } from '../check.ts'
import { htmlOf } from '../html.ts'
import { coverage, fencesClose } from '../markdown.ts'
import type { Reply } from '../reply.ts'
import type { Site } from '../site.ts'
import { markdownByAddress, markdownByEither, markdownByNegotiation } from '../sources/page-markdown.ts'
import { everyPage, hasProse, isBlocked, pagesOf } from '../sources/pages.ts'

const group = 'Read'

/** A share of the page's prose. */
const SAME_CONTENT = 0.7

async function judgeQuality(site: Site, page: Reply): Promise<Outcome> {
  const source = await markdownByEither(site, page)
  const [markdown] = source.replies
  if (source.verdict !== 'pass' || !markdown) return source
  if (!fencesClose(markdown.text)) return fail(`${markdown.url} leaves a code fence open.`, markdown)
  if (!hasProse(page)) return fail(`${page.url} has no prose to compare its markdown with.`, page)
  const share = coverage(htmlOf(page).prose, markdown.text)
  return (share >= SAME_CONTENT ? pass : fail)(
    `${markdown.url} has ${Math.floor(share * 100)}% of the page's prose.`,
    markdown,
  )
}

export const read: Check[] = [
  {
    id: 'no-js',
    group,
    weight: 3,
    run: (site) =>
      everyPage(site, 'have their prose in the served HTML', (page) =>
        hasProse(page)
          ? passIfLoaded(page)
          : fail(`${page.url} has ${htmlOf(page).prose.length} characters of prose without scripts.`, page),
      ),
  },
  {
    id: 'no-wall',
    group,
    weight: 3,
    async run(site) {
      const parts = (await pagesOf(site)).map((page) =>
        isBlocked(page) ? fail(describeReply(page), page) : passIfLoaded(page),
      )
      return all(parts, `${parts.length} of ${parts.length} sampled pages load without a login or a challenge.`)
    },
  },
  {
    id: 'md-negotiation',
    group,
    weight: 2,
    run: (site) =>
      everyPage(site, 'give markdown for Accept: text/markdown', (page) => markdownByNegotiation(site, page)),
  },
  {
    id: 'md-url',
    group,
    weight: 2,
    run: (site) => everyPage(site, 'have their markdown at a .md address', (page) => markdownByAddress(site, page)),
  },
  {
    id: 'md-quality',
    group,
    weight: 1,
    run: (site) =>
      everyPage(site, 'have markdown that matches and closes its fences', (page) => judgeQuality(site, page)),
  },
  {
    id: 'page-size',
    group,
    weight: 1,
    run: (site) =>
      everyPage(site, 'have under 50,000 characters of text', (page) =>
        hasProse(page)
          ? judgeSize(page, htmlOf(page).prose.length)
          : fail(`${page.url} has no prose to measure.`, page),
      ),
  },
]
