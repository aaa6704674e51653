import { z } from 'zod'
import { epochMs } from '../../../support/clock.ts'
import { fail, failOrUnknown, type Outcome, outcomeOfMissing, pass, shortList, unscored } from '../check.ts'
import { candidatesFrom, find, isOutcome, parseWith } from '../find.ts'
import { hrefsOf, htmlOf } from '../html.ts'
import { isText } from '../markdown.ts'
import { isPage, isUnder, jsonOf, type Link, originAndPath, pathOf, type Reply } from '../reply.ts'
import { saysNotFound } from '../soft-404.ts'
import { apiCatalogOf, ardOf } from '../sources/catalogs.ts'
import { llmsOf } from '../sources/llms.ts'
import { fieldsOf, listOf, textOf } from '../sources/openapi-document.ts'
import { hasProse, pagesOf, unlessPageUnread } from '../sources/pages.ts'

const MOST_LINKS = 3

const INSTALL =
  /\b(?:(?:npm|pnpm|yarn|bun) (?:i|install|add)|(?:pip3?|gem) install|(?:uv|poetry|cargo) add|go get)(?: -[gDSUu]| --[\w-]{1,20}){0,3} ([@\w][\w@/.-]{1,100})/g
/** What follows a bare `npm install` in a sentence or a script. */
const NO_PACKAGE = /^(and|or|to|in|then|first|before|if|the|command|cd|npm|npx|pnpm|yarn|bun)\.?$/i
const SETTING_UP = /sdk|install|quick-? ?start|getting.started/i
const QUERY_ROOT = /^(type Query|schema)\b[^{}]{0,200}\{\s{0,200}["#\w]/m
const introspection = z.object({
  data: z.object({ __schema: z.object({ queryType: z.object({ name: z.string() }) }) }),
})

function commandIn(page: Reply): string | undefined {
  if (!hasProse(page)) return undefined
  return htmlOf(page)
    .prose.matchAll(INSTALL)
    .find(([, name = '']) => !NO_PACKAGE.test(name))?.[0]
}

function readSecurityTxt(reply: Reply): { contact: string } | string {
  const field = (name: string): string => new RegExp(`^${name}:(.*)`, 'im').exec(reply.text)?.[1]?.trim() ?? ''
  const [contact, expires] = [field('Contact'), field('Expires')]
  if (!isText(reply) || !/^(mailto:|tel:|https:\/\/)\S/i.test(contact)) return 'has no Contact address'
  if (Number.isNaN(Date.parse(expires))) return 'has no Expires date'
  return Date.parse(expires) > epochMs() ? { contact } : `expired on ${expires}`
}

/** A schema file is read as it is, and an endpoint is asked the smallest introspection query. */
function schemaCandidates(links: Link[]): Link[] {
  const candidates = links.flatMap(({ url, from }) => {
    if (/\.(graphqls?|gql)$/.test(pathOf(url))) return { url, from }
    const query = encodeURIComponent('{__schema{queryType{name}}}')
    return pathOf(url).endsWith('/graphql') ? { url: `${originAndPath(url)}?query=${query}`, from } : []
  })
  return candidates.slice(0, MOST_LINKS)
}

export const pointers = unscored('Pointers', {
  async 'docs-linked'(site) {
    const { home, docs, docsRoot, links } = site
    const unread = [home, docs].find(({ state }) => state !== 'ok')
    if (unread) return failOrUnknown(unread)
    if (!hasProse(docs) || saysNotFound(docs) || !htmlOf(docs).heading) {
      return fail(`${docs.url} is not a page with a heading and prose.`, docs)
    }
    const link = hrefsOf(home, 'a').find(
      ({ url }) =>
        originAndPath(url) !== originAndPath(home.url) &&
        (isUnder(url, docsRoot) || isUnder(url, originAndPath(links.docs))),
    )
    return link
      ? pass(`${home.url} links to ${link.url}.`, home, docs)
      : fail(`${home.url} has no link into the docs.`, home)
  },
  async 'sdk-docs'(site) {
    const says = (page: Reply): Outcome => pass(`${page.url} has the command ${commandIn(page)}`, page)
    const pages = await pagesOf(site)
    const sampled = pages.find((page) => page.state === 'ok' && isPage(page) && commandIn(page))
    if (sampled) return says(sampled)
    const candidates = await candidatesFrom(llmsOf(site), ({ value }) =>
      value.links.filter(({ url, label }) => SETTING_UP.test(label + pathOf(url))).slice(0, MOST_LINKS),
    )
    const listed = await find(site, 'page that installs an SDK', candidates, (page) =>
      commandIn(page) ? {} : 'has no install command',
    ).catch(outcomeOfMissing)
    return isOutcome(listed) ? unlessPageUnread(pages, listed) : says(listed.reply)
  },
  async graphql(site) {
    const candidates = [
      ...(await candidatesFrom(apiCatalogOf(site), ({ value }) => schemaCandidates(value.links))),
      ...(await candidatesFrom(llmsOf(site), ({ value }) => schemaCandidates(value.links))),
    ]
    const { reply } = await find(site, 'advertised GraphQL schema', candidates, (each) => {
      const isSchema = isText(each)
        ? QUERY_ROOT.test(each.text)
        : typeof parseWith(introspection, jsonOf(each)) !== 'string'
      return isSchema ? {} : 'is neither a schema nor an answer to introspection'
    })
    return pass(`${reply.url} gives a GraphQL schema.`, reply)
  },
  async 'security-txt'(site) {
    const candidates = site.origins.map((origin) => `${origin}/.well-known/security.txt`)
    const { value, reply } = await find(site, 'security.txt', candidates, readSecurityTxt)
    return pass(`${reply.url} names ${value.contact}, and has not expired.`, reply)
  },
  async 'ard-trust'(site) {
    const { value, reply } = await ardOf(site)
    // Later drafts have a list of manifests, each naming a contributor in place of an identity.
    const identities = [fieldsOf(fieldsOf(jsonOf(reply)).host), ...value.entries]
      .flatMap(({ trustManifest, trustManifests }) => [trustManifest, ...listOf(trustManifests)])
      .map((manifest) => textOf(fieldsOf(manifest).identity ?? fieldsOf(manifest).contributor))
      .filter((identity) => URL.canParse(identity))
    if (identities.length === 0) return fail(`${reply.url} has no trust manifest with an identity.`, reply)
    return pass(
      `${reply.url} has a trust manifest for ${shortList([...new Set(identities)])}. No signature was verified.`,
      reply,
    )
  },
})
