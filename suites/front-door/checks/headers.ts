import { any, type Check, fail, failOrUnknown, type Outcome, outcomeOfMissing, pass, unscored } from '../check.ts'
import { type Found, find } from '../find.ts'
import type { Reply } from '../reply.ts'
import { llmsOf } from '../sources/llms.ts'
import { openApiOf } from '../sources/openapi.ts'
import { markdownByNegotiation } from '../sources/page-markdown.ts'
import { everyPage, passUnlessPageFlaw } from '../sources/pages.ts'
import { headerRelations, isDiscovery, relatedLinks } from '../sources/relations.ts'

const headerOf = ({ headers }: Reply, name: string): string => headers.get(name)?.trim() ?? ''
const tokensOf = (reply: Reply, name: string): string[] =>
  headerOf(reply, name)
    .toLowerCase()
    .split(',')
    .map((token) => token.trim())

const sends =
  (what: string, name: string, valid: RegExp): Check['run'] =>
  (site) =>
    passUnlessPageFlaw(
      site,
      `come with ${what}`,
      (page) => !valid.test(headerOf(page, name)) && `comes without ${what}`,
    )

const PROTECTIONS: Record<string, RegExp> = {
  'Content-Security-Policy': /\b([a-z]{3,20}-src|frame-ancestors)\s+\S/i,
  'X-Content-Type-Options': /^nosniff\b/i,
  'Referrer-Policy': /\b(no-referrer|origin)\b/i,
}

/** The scan sends no `Origin`, so only a header that admits everyone can be seen. */
function judgeCors({ reply }: Found<unknown>): Outcome {
  return headerOf(reply, 'access-control-allow-origin') === '*'
    ? pass(`${reply.url} may be read from any origin.`, reply)
    : fail(`${reply.url} comes without Access-Control-Allow-Origin: *.`, reply)
}

export const headers = unscored('HTTP', {
  async http2({ docs, transport }) {
    if (docs.state !== 'ok') return failOrUnknown(docs)
    const { origin } = new URL(docs.url)
    const protocol = transport.protocols.get(origin)
    if (!protocol) return fail(`${origin} is not served over TLS, where HTTP/2 is negotiated.`, docs)
    return (protocol === 'h2' ? pass : fail)(`${origin} chose ${protocol} in its TLS handshake.`, docs)
  },
  compression: sends('a compressed body', 'content-encoding', /\b(gzip|br|zstd|deflate)\b/i),
  'charset-header': sends('a charset in Content-Type', 'content-type', /;\s*charset="?[\w-]/i),
  etag: sends('an ETag', 'etag', /^(W\/)?"[^"]+"$/),
  'cache-control': sends('a caching rule', 'cache-control', /\b((max-age|s-maxage)=\d|no-cache|no-store)/i),
  'security-headers': (site) =>
    passUnlessPageFlaw(site, `come with ${Object.keys(PROTECTIONS).join(', ')}`, (page) => {
      const absent = Object.entries(PROTECTIONS).filter(([name, valid]) => !valid.test(headerOf(page, name)))
      return absent.length > 0 && `comes without a useful ${absent.map(([name]) => name).join(', ')}`
    }),
  cors: async (site) =>
    any([
      await llmsOf(site).then(judgeCors, outcomeOfMissing),
      await openApiOf(site).then(judgeCors, outcomeOfMissing),
    ]),
  'md-vary': (site) =>
    everyPage(site, 'give markdown with Vary: Accept', async (page) => {
      const negotiated = await markdownByNegotiation(site, page)
      const [markdown] = negotiated.replies
      if (negotiated.verdict !== 'pass' || !markdown) return negotiated
      if (markdown.text === page.text) return fail(`${page.url} gives the same body whatever is accepted.`, markdown)
      // Markdown that a redirect led to has an address of its own, so it is the page that varies.
      const varying = markdown.redirects.length > 0 ? page : markdown
      if (tokensOf(varying, 'vary').includes('accept')) return negotiated
      return fail(`${page.url} gives markdown without Vary: Accept.`, varying)
    }),
  async 'link-header'(site) {
    const candidates = relatedLinks(site, (link) => isDiscovery(link) || link.rel === 'canonical', headerRelations)
    const what = 'working canonical or discovery link in a Link header'
    const { reply } = await find(site, what, candidates, ({ text }) => (text.trim() ? {} : 'is empty'))
    return pass(`A home page's Link header points to ${reply.asked}, which loads.`, reply)
  },
})
