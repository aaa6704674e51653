import { htmlOf } from './html.ts'
import { headingOf } from './markdown.ts'
import { isPage, originAndPath, pathOf, type Reply } from './reply.ts'

/** Ways in which a server says "not here" with a 200. */

const NOT_FOUND = /^(404\W*)?((page |file )?not found|404)\W*($|[|·–—-])/i

export function saysNotFound(reply: Reply): boolean {
  const { title, heading } = htmlOf(reply)
  return (isPage(reply) ? [title, heading] : [headingOf(reply.text)]).some((text) => NOT_FOUND.test(text.slice(0, 100)))
}

/** Whether a redirect gave up on the path and went to the root, or to one of `homes`. */
export function redirectedHome({ asked, url }: Reply, homes: string[] = []): boolean {
  const wanted = pathOf(asked).replace(/\/index\.html?$/, '')
  if (wanted === '' || wanted === pathOf(url)) return false
  // From example.com/docs to docs.example.com is a move.
  if (new URL(url).hostname.startsWith(`${wanted.slice(1)}.`)) return false
  return pathOf(url) === '' || homes.includes(originAndPath(url))
}

function fingerprint(reply: Reply, echoes: string[]): string {
  const { title, prose } = htmlOf(reply)
  const text = echoes.reduce((rest, echo) => rest.replaceAll(echo, ''), `${title} ${prose}`.replaceAll('\\/', '/'))
  // Request ids and timestamps differ between two copies of one error.
  return text.replace(/\b[\da-f][\da-f:.TZ-]{9,}/gi, '')
}

/** Whether a reply is the one that a random path got, once each one's echo of its path is removed. */
export function isCatchAll(reply: Reply, random: Reply): boolean {
  if (random.state !== 'ok') return false
  if (pathOf(random.url) !== pathOf(random.asked)) {
    // Unknown paths are sent to a real page, which is itself present when asked for by name.
    if (originAndPath(reply.url) === originAndPath(random.url)) return pathOf(reply.url) !== pathOf(reply.asked)
  }
  const echoes = [reply, random]
    .map(({ url }) => pathOf(url))
    .flatMap((path) => [path, encodeURIComponent(path), path.slice(1), path.slice(path.lastIndexOf('/') + 1)])
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
  return isPage(reply) === isPage(random) && fingerprint(reply, echoes) === fingerprint(random, echoes)
}
