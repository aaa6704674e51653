import { all, type Check, describeReply, fail, failOrUnknown, type Outcome, pass, unknown } from '../check.ts'
import { CERTIFICATE_PROBLEM } from '../client.ts'
import type { Reply } from '../reply.ts'
import { HTML, type Site } from '../site.ts'
import { pagesOf } from '../sources/pages.ts'
import { robotsOf } from '../sources/robots.ts'

const group = 'Reach'

const FETCHERS = ['*', 'ChatGPT-User', 'Claude-User', 'Perplexity-User']
const CRAWLERS = ['GPTBot', 'ClaudeBot', 'Google-Extended', 'CCBot']

/** A site on a port of its own has no `http://` form, and a private one is scanned only where it was named. */
async function plainForm({ links, home, get, transport }: Site): Promise<Reply> {
  const url = new URL(links.site)
  if (url.port || home.status === undefined || !(await transport.guard.isPublic(url))) return home
  url.protocol = 'http:'
  return get(url.href, HTML)
}

function judgeRandomPath(reply: Reply): Outcome {
  if (reply.state === 'unknown' || reply.status === undefined) return unknown(describeReply(reply), reply)
  return ([404, 410].includes(reply.status) ? pass : fail)(`The random path ${describeReply(reply)}`, reply)
}

export const reach: Check[] = [
  {
    id: 'https',
    group,
    weight: 2,
    evenIfUnreachable: true,
    async run(site) {
      const reply = await plainForm(site)
      if (reply.why.startsWith(CERTIFICATE_PROBLEM)) return failOrUnknown(reply)
      const answered = reply.status !== undefined && (reply.status < 300 || reply.status >= 400)
      if (answered && reply.url.startsWith('https:')) {
        return pass(`${reply.asked} ends on HTTPS with a valid certificate.`, reply)
      }
      if (answered && reply.state !== 'unknown') return fail(`${reply.asked} stays on plain HTTP.`, reply)
      return site.home.status === undefined ? unknown(describeReply(reply), reply) : failOrUnknown(reply)
    },
  },
  {
    id: 'real-404',
    group,
    weight: 3,
    async run({ origins, randomPaths }) {
      const replies = (await Promise.all(origins.map(randomPaths))).flat()
      return all(replies.map(judgeRandomPath), `Random paths give 404 or 410 on ${origins.join(', ')}.`)
    },
  },
  {
    id: 'robots',
    group,
    weight: 2,
    async run(site) {
      const { reply, allows } = await robotsOf(site, new URL(site.docsRoot).origin)
      if (!reply.blockedBy && (reply.status ?? 0) >= 500)
        return fail(`${describeReply(reply)} That forbids everything.`, reply)
      if (reply.state === 'unknown' || reply.status === undefined) return unknown(describeReply(reply), reply)
      if (reply.state === 'absent') return pass(`${describeReply(reply)} That permits everything.`, reply)
      for (const url of [`${site.docsRoot}/`, ...(await pagesOf(site)).map((page) => page.url)]) {
        const refused = FETCHERS.filter((agent) => !allows(url, agent))
        if (refused.length > 0) return fail(`robots.txt refuses ${url} to ${refused.join(', ')}.`, reply)
      }
      return pass(`robots.txt allows the docs to ${FETCHERS.join(', ')}.`, reply)
    },
  },
  {
    id: 'ai-policy',
    group,
    weight: 0,
    async run(site) {
      const { reply, allows, values } = await robotsOf(site, new URL(site.docsRoot).origin)
      if (reply.state !== 'ok') return failOrUnknown(reply)
      const agents = values('user-agent').map((agent) => agent.toLowerCase().split('/')[0])
      const stated = [
        ...CRAWLERS.filter((name) => agents.includes(name.toLowerCase())).map(
          (name) => `${name} is ${allows(`${site.docsRoot}/`, name) ? 'allowed' : 'refused'}`,
        ),
        ...values('content-signal').map((signal) => `Content-Signal: ${signal}`),
      ]
      if (stated.length > 0) return pass(`${stated.join('; ')}.`, reply)
      return fail(`robots.txt has no Content-Signal and names none of ${CRAWLERS.join(', ')}.`, reply)
    },
  },
]
