import robotsParser from 'robots-parser'
import { describeReply, unknown } from '../check.ts'
import type { Candidate } from '../find.ts'
import { isPage, linkFrom, type Reply } from '../reply.ts'
import type { Site } from '../site.ts'

export interface Robots {
  reply: Reply
  allows(url: string, agent: string): boolean
  /** The value of each line with this field, which is given in lower case. */
  values(field: string): string[]
}

/** RFC 9309 lets a parser stop here. */
const LONGEST = 500 * 1024

/** The package's types describe a default export, and its code assigns `module.exports`. */
const parse = robotsParser as unknown as typeof robotsParser.default

/** An absent file has no rules. The caller decides what an unknown one means. */
export async function robotsOf(site: Site, origin: string): Promise<Robots> {
  const address = `${origin}/robots.txt`
  const reply = await site.get(address)
  const text = reply.state === 'ok' && !isPage(reply) ? reply.text.slice(0, LONGEST) : ''
  const rules = parse(address, text)
  const lines = text.split(/[\r\n]+/).map((line) => (line.split('#')[0] as string).split(':'))
  return {
    reply,
    allows: (url, agent) => rules.isAllowed(url, agent) !== false,
    values: (field) =>
      lines.flatMap(([name, ...rest]) => (name?.trim().toLowerCase() === field ? rest.join(':').trim() : [])),
  }
}

/** The addresses that a field such as `sitemap` gives, on any origin. */
export async function robotsCandidates(site: Site, field: string): Promise<Candidate[]> {
  const files = await Promise.all(site.origins.map((origin) => robotsOf(site, origin)))
  return files.flatMap(({ reply, values }): Candidate[] =>
    reply.state === 'unknown'
      ? [unknown(describeReply(reply), reply)]
      : values(field)
          .slice(0, 4)
          .map((href) => linkFrom(reply, href)),
  )
}
