import { type Candidate, find, isOutcome } from '../find.ts'
import { isText, linksIn } from '../markdown.ts'
import { isUnder, type Link, linkFrom, pathOf, type Reply, urlOf } from '../reply.ts'
import { oncePerScan, type Site } from '../site.ts'
import { relatedLinks } from './relations.ts'

export interface LlmsFile {
  links: (Link & { label: string })[]
}

function read(reply: Reply): LlmsFile | string {
  if (!isText(reply)) return 'is empty, HTML or JSON'
  const stated = /^[>*\- \t]{0,8}Base URL:[* \t<`]{0,8}([^\s>`]+)/im.exec(reply.text)?.[1]
  const base = stated ? URL.parse(stated.replace(/\/?$/, '/'), reply.url)?.href : undefined
  const links = linksIn(reply.text).filter(({ href }) => !/^(#|mailto:|tel:)/i.test(href))
  return { links: links.map(({ href, label }) => ({ ...linkFrom(reply, href, base), label })) }
}

/** The deepest file that covers the docs comes first, and one that a page names precedes its equals. */
function candidatesOf(site: Site): Candidate[] {
  const { origin } = new URL(site.docsRoot)
  const steps = pathOf(site.docsRoot).split('/')
  const upwards = steps.map((_, index) => `${origin}${steps.slice(0, steps.length - index).join('/')}/llms.txt`)
  const named = relatedLinks(site, ({ rel, url }) => rel === 'describedby' && pathOf(url).endsWith('.txt'))
  const depth = (candidate: Candidate): number => {
    const folder = isOutcome(candidate) ? '' : urlOf(candidate).replace(/\/[^/]*$/, '')
    return folder && isUnder(site.docsRoot, folder) ? folder.length : 0
  }
  return [...named, ...upwards, ...site.everywhere('/llms.txt')].sort((a, b) => depth(b) - depth(a))
}

export const llmsOf = oncePerScan((site) => find(site, 'llms.txt', candidatesOf(site), read))
