import { attributesOf, htmlOf } from './html.ts'
import { isPage, pathOf, type Reply } from './reply.ts'

/** An interstitial says little. A longer page that uses the same words is about them. */
const LONGEST_BLOCK_PAGE = 400
/** A block page adds a few paragraphs of advice, but its title gives it away. */
const LONGEST_TITLED_BLOCK_PAGE = 1500

const CHALLENGE_TITLE =
  /^(just a moment|attention required|one more step|access to this page has been denied|pardon our interruption|(\w+ )?security checkpoint|(bot|human) verification)/i
const CHALLENGE_TEXT =
  /checking your browser|verify(ing)? (that )?you are (a )?human|enable javascript and cookies to continue|enable js and disable any ad blocker|you have been blocked|incapsula incident id/i
const LOGIN_PATH = /\/(log-?in|sign[-_]?in|sso|authorize)(\/|$)/i

/** A vendor's script or a CAPTCHA widget counts for nothing, since ordinary pages carry them too. */
function isChallenge(reply: Reply): boolean {
  if (reply.headers.get('cf-mitigated')?.toLowerCase() === 'challenge') return true
  if (/^(challenge|captcha)$/i.test(reply.headers.get('x-amzn-waf-action') ?? '')) return true
  if (!isPage(reply)) return false
  const { title, prose } = htmlOf(reply)
  if (prose.length < LONGEST_TITLED_BLOCK_PAGE && CHALLENGE_TITLE.test(title)) return true
  return prose.length < LONGEST_BLOCK_PAGE && CHALLENGE_TEXT.test(prose)
}

function isLogin(reply: Reply): boolean {
  const { asked, url, status } = reply
  if (LOGIN_PATH.test(pathOf(asked)) || status === 404) return false
  const short = htmlOf(reply).prose.length < LONGEST_BLOCK_PAGE
  if (LOGIN_PATH.test(pathOf(url))) return true
  return short && attributesOf(reply, 'input').some(({ type }) => type?.toLowerCase() === 'password')
}

/** What a reply's status and body say about the thing that was asked for. */
export function classifyReply(reply: Reply): Reply {
  const { status = 0 } = reply
  if (isChallenge(reply)) return { ...reply, state: 'unknown', blockedBy: 'challenge', why: 'gave a bot challenge' }
  const why = `gave ${status}`
  if (status === 408 || status === 429 || status >= 500) return { ...reply, state: 'unknown', why }
  if (isLogin(reply)) return { ...reply, state: 'absent', blockedBy: 'login', why: 'led to a login page' }
  return { ...reply, state: status >= 200 && status < 300 ? 'ok' : 'absent', why }
}
