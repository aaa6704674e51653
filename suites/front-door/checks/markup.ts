import {
  all,
  fail,
  failOrUnknown,
  notApplicable,
  pass,
  passIfLoaded,
  passIfResponds,
  sample,
  shortList,
  unscored,
} from '../check.ts'
import { attributesOf, hrefsOf, htmlOf } from '../html.ts'
import { tablesIn } from '../markdown.ts'
import { isUnder, jsonOf, originAndPath, type Reply } from '../reply.ts'
import { HTML, type Site } from '../site.ts'
import { saysNotFound } from '../soft-404.ts'
import { fieldsOf, listOf, textOf } from '../sources/openapi-document.ts'
import { markdownByEither } from '../sources/page-markdown.ts'
import { hasProse, pagesOf, passUnlessPageFlaw, unlessPageUnread } from '../sources/pages.ts'
import { elementRelations, relationsOf } from '../sources/relations.ts'

/** Our own thresholds. No specification sets them. */
const LEAST_DESCRIPTION = 20
const LEAST_DENSITY = 0.05
const LINKS = 5

const UTF8 = /charset="?utf-?8\b/i

function headingFlaw(page: Reply): string | false {
  const { elements } = htmlOf(page)
  const levels = elements.flatMap(({ name, aside }) => (/^h\d$/.test(name) && !aside ? Number(name[1]) : []))
  const titles = levels.filter((level) => level === 1).length
  if (titles !== 1) return `has ${titles} h1 headings`
  const at = levels.findIndex((level, index) => level > (levels[index - 1] ?? level) + 1)
  return at >= 0 && `skips from h${levels[at - 1]} to h${levels[at]}`
}

/** The header overrides what the page says of itself. */
function declaresUtf8(page: Reply): boolean {
  const stated = attributesOf(page, 'meta').map((meta) =>
    meta['http-equiv']?.toLowerCase() === 'content-type' ? meta.content : meta.charset && `charset=${meta.charset}`,
  )
  return UTF8.test([page.headers.get('content-type'), ...stated].find((each) => /charset=/i.test(each ?? '')) ?? '')
}

function canonicalFlaw(page: Reply, docsRoot: string): string | false {
  const named = [...new Set(relationsOf(page).flatMap(({ rel, url }) => (rel === 'canonical' ? url : [])))]
  const [url] = named
  if (!url || named.length > 1) return `names ${named.length} canonical addresses`
  if (!/^https?:\/\//.test(url)) return `has the canonical address ${url}, which is not HTTP`
  const isHome = [docsRoot, new URL(page.url).origin].includes(originAndPath(url))
  const isInner = ![page.url, page.asked].some((own) => [docsRoot, originAndPath(url)].includes(originAndPath(own)))
  return isHome && isInner && 'names a home page as its canonical address'
}

function schemaTypes(page: Reply): string[] {
  const documents = htmlOf(page)
    .linkedData.flatMap((text) => jsonOf({ text }))
    .map(fieldsOf)
  return documents
    .filter((document) => /\bschema\.org\b/.test(JSON.stringify(document['@context'] ?? '')))
    .flatMap((document) => [document, ...listOf(document['@graph'])].flatMap((node) => fieldsOf(node)['@type']))
    .map(textOf)
    .filter(Boolean)
}

const readable = (pages: Reply[]): Reply[] =>
  pages.filter((page) => page.state === 'ok' && hasProse(page) && !saysNotFound(page))
const withHome = async (site: Site): Promise<Reply[]> => [site.home, ...(await pagesOf(site))]

export const markup = unscored('Markup', {
  landmarks: (site) =>
    passUnlessPageFlaw(site, 'mark their main content', (page) => {
      const marked = htmlOf(page).elements.some(
        ({ name, attributes }) => name === 'main' || name === 'article' || attributes.role === 'main',
      )
      return !marked && 'has no main or article element'
    }),
  headings: (site) => passUnlessPageFlaw(site, 'have one h1 and skip no level', headingFlaw),
  description: (site) =>
    passUnlessPageFlaw(site, 'have a meta description', (page) => {
      const meta = attributesOf(page, 'meta').find(({ name }) => name?.toLowerCase() === 'description')
      return textOf(meta?.content).length < LEAST_DESCRIPTION && `has no description of ${LEAST_DESCRIPTION} characters`
    }),
  utf8: (site) => passUnlessPageFlaw(site, 'declare UTF-8', (page) => !declaresUtf8(page) && 'does not declare UTF-8'),
  canonical: (site) =>
    passUnlessPageFlaw(site, 'name a canonical address', (page) => canonicalFlaw(page, site.docsRoot)),
  'text-density': (site) =>
    passUnlessPageFlaw(site, `are at least ${LEAST_DENSITY * 100}% prose`, (page) => {
      const share = htmlOf(page).prose.length / page.text.length
      return share < LEAST_DENSITY && `is ${Math.floor(share * 1000) / 10}% prose`
    }),
  async 'json-ld'(site) {
    const pages = await withHome(site)
    const page = readable(pages).find((each) => schemaTypes(each).length > 0)
    if (page) return pass(`${page.url} describes ${shortList(schemaTypes(page))}.`, page)
    return unlessPageUnread(pages, fail('No sampled page with prose has JSON-LD with a schema.org type.', ...pages))
  },
  async 'image-alt'(site) {
    const pages = await pagesOf(site)
    const images = readable(pages).flatMap((page) =>
      htmlOf(page).elements.flatMap(({ name, attributes, aside }) =>
        name === 'img' && !aside ? { page, attributes } : [],
      ),
    )
    const bad = images.find(({ attributes }) => attributes.alt === undefined)
    if (bad) return fail(`${bad.page.url} has no alt for the image ${bad.attributes.src ?? ''}.`, bad.page)
    const described = images.filter(({ attributes }) => textOf(attributes.alt))
    if (described.length === 0)
      return unlessPageUnread(pages, notApplicable('No sampled page has an image that is not decoration.'))
    return unlessPageUnread(
      pages,
      pass(`Every image has an alt: ${images.length} in all.`, ...described.map(({ page }) => page)),
    )
  },
  async 'relative-links'(site) {
    const pages = await pagesOf(site)
    const links = readable(pages)
      .flatMap((page) => hrefsOf(page, 'a'))
      .filter(
        ({ url, attributes: { href = '' } }) =>
          !/^\s*([a-z][\w+.-]*:|\/\/|#|\?|$)/i.test(href) && isUnder(url, site.docsRoot),
      )
    if (links.length === 0)
      return unlessPageUnread(pages, notApplicable('No sampled page has a relative link into the docs.'))
    const chosen = sample([...new Map(links.map((link) => [originAndPath(link.url), link])).values()], LINKS)
    const replies = await Promise.all(chosen.map((link) => site.load(link, HTML)))
    return all(
      replies.map((each) => passIfResponds(each, [405])),
      `${replies.length} of ${replies.length} sampled relative links load.`,
    )
  },
  async 'next-links'(site) {
    const pages = await pagesOf(site)
    const link = readable(pages)
      .flatMap((page) => [...relationsOf(page), ...elementRelations(page, 'a')])
      .find(({ rel, url, from }) => (rel === 'next' || rel === 'prev') && url.split('#')[0] !== from)
    if (!link) return unlessPageUnread(pages, fail('No sampled page has a next or prev link.', ...pages))
    const reply = await site.load(link, HTML)
    return reply.state === 'ok' ? pass(`The ${link.rel} link of ${link.from} loads.`, reply) : failOrUnknown(reply)
  },
  async 'md-tables'(site) {
    const pages = await pagesOf(site)
    const sources = await Promise.all(
      pages.map((page) => (page.state === 'ok' ? markdownByEither(site, page) : failOrUnknown(page))),
    )
    const tables = sources
      .flatMap(({ verdict, replies }) => (verdict === 'pass' ? replies : []))
      .flatMap((reply) => tablesIn(reply.text).map((table) => ({ ...table, reply })))
    const parts = [
      ...tables.map(({ even, header, reply }) =>
        even ? passIfLoaded(reply) : fail(`${reply.url} has rows of unequal width under ${header}`, reply),
      ),
      ...sources.filter(({ verdict }) => verdict === 'unknown'),
    ]
    if (parts.length === 0) return notApplicable('No sampled page has markdown with a table.')
    return all(parts, `Every markdown table has rows of equal width: ${tables.length} in all.`)
  },
  async 'webmcp-forms'(site) {
    const pages = await withHome(site)
    for (const page of readable(pages)) {
      const tools = attributesOf(page, 'form').flatMap(
        (form) => (textOf(form.tooldescription) && textOf(form.toolname)) || [],
      )
      if (tools.length > 0) return pass(`${page.url} offers the forms ${shortList(tools)} as tools.`, page)
    }
    return unlessPageUnread(
      pages,
      fail('No sampled page with prose has a form with toolname and tooldescription.', ...pages),
    )
  },
})
