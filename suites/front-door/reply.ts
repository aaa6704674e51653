import { redact } from '../../support/redaction.ts'
import type { FindingEvidence } from './document.ts'

/** An address that a document gave. The guard needs to know which. */
export interface Link {
  url: string
  from: string
}

/** A bare string is only for an address that the scanner made from one that the user named. */
export type Target = string | Link

export interface Reply {
  asked: string
  /** Where the redirects ended. */
  url: string
  /** Every address after `asked`. */
  redirects: string[]
  status?: number
  headers: Pick<Headers, 'get'>
  /** In lower case, without parameters. */
  type: string
  text: string
  /** The body passed the cap, and `text` is its start. */
  cut: boolean
  /** `unknown` says nothing of whether the thing exists: a timeout, a 429, a 5xx, a challenge or a spent budget. */
  state: 'ok' | 'absent' | 'unknown'
  /** What happened, worded to follow the address. */
  why: string
  blockedBy?: 'challenge' | 'login'
}

export const urlOf = (target: Target): string => (typeof target === 'string' ? target : target.url)

/** An address in a reply. One that cannot be parsed is kept, so that it shows up as a broken link. */
export function linkFrom({ url }: Pick<Reply, 'url'>, href: string, base = url): Link {
  return { url: URL.parse(href, base)?.href ?? href, from: url }
}

/** A path without its closing slash, so the root's is empty. */
export const pathOf = (url: string): string => URL.parse(url)?.pathname.replace(/\/$/, '') ?? ''

/** An address without its query, fragment and closing slash. */
export const originAndPath = (url: string): string => `${URL.parse(url)?.origin}${pathOf(url)}`

export const isUnder = (url: string, root: string): boolean => `${originAndPath(url)}/`.startsWith(`${root}/`)

/** Goes by how the body opens, since types are often wrong and markdown may quote HTML further down. */
function isHtml({ text }: Pick<Reply, 'text'>): boolean {
  const start = text.slice(0, 4000).replace(/<!--.*?-->|<\?xml.*?>/gs, '')
  return /^\s*<(!doctype\s+html|html|head|body|meta|title|script|link)[\s>]/i.test(start)
}

/** HTML may also be a bare fragment, which only its type tells from markdown that opens with a component. */
export const isPage = (reply: Reply): boolean =>
  isHtml(reply) || (reply.type === 'text/html' && reply.text.trimStart().startsWith('<'))

export function jsonOf({ text }: Pick<Reply, 'text'>): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A site's text as one short line, without control or direction characters. */
export function oneLine(text: string, length: number): string {
  const line = redact(text.slice(0, 20 * length))
    .replace(/[\s\p{Cc}\p{Cf}\uFFFE\uFFFF]+/gu, ' ')
    .trim()
  return (line.length > length ? `${line.slice(0, length - 1)}…` : line).toWellFormed()
}

export function evidenceOf({ asked, redirects, status, type, text }: Reply): FindingEvidence {
  return {
    url: oneLine(asked, 300),
    ...(redirects.length > 0 && { redirects: redirects.map((url) => oneLine(url, 300)) }),
    ...(status !== undefined && { status }),
    ...(type && { contentType: oneLine(type, 80) }),
    ...(text && { excerpt: oneLine(text, 160) }),
  }
}

/** A reply of which nothing is known yet. */
export function blankReply(asked: string, redirects: string[] = []): Reply {
  const url = redirects.at(-1) ?? asked
  return { asked, url, redirects, headers: new Headers(), type: '', text: '', cut: false, state: 'unknown', why: '' }
}
