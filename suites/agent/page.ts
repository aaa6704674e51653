import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { isIP } from 'node:net'
import type { OpenProvider } from '../../providers/open.ts'
import { isLoopback } from '../../support/addresses.ts'
import { messageOf } from '../../support/errors.ts'
import { isPublicAddress, publicOnly } from '../../support/public-address.ts'
import { keepSecret } from '../../support/redaction.ts'
import type { Answer } from './answer.ts'

const FETCH_MS = 15_000
const KEPT_CHARACTERS = 200

interface Target {
  provider: OpenProvider
  id: string
  port: number
  signal: AbortSignal
}

/** An agent must not steer the runner to a private address. In a rehearsal the only one allowed is the sandbox's own. */
async function isAllowed({ origin, hostname }: URL, { provider, id, port, signal }: Target): Promise<boolean> {
  const host = hostname.replace(/^\[|\]$/g, '')
  if (!provider.rehearsed) return !isIP(host) || isPublicAddress(host)
  const own = await provider.connection.url?.(id, port, { signal })
  return own !== undefined && new URL(typeof own === 'string' ? own : own.url).origin === origin
}

/** The start of what the agent's address serves to the outside, or why it serves nothing. No redirect is followed. */
export async function fetchPage({ url = '', headers = {} }: Answer, target: Target): Promise<string> {
  const address = URL.parse(url)
  if (!address || !/^https?:$/.test(address.protocol)) return 'answer.json had no url at the check-in'
  const host = isLoopback(address.hostname) ? [] : [address.host]
  for (const secret of [...host, ...address.searchParams.values(), ...Object.values(headers)]) keepSecret(secret)
  try {
    if (!(await isAllowed(address, target))) return 'it is not a public address'
    const signal = AbortSignal.any([target.signal, AbortSignal.timeout(FETCH_MS)])
    const lookup = target.provider.rehearsed ? undefined : publicOnly()
    const request = (address.protocol === 'https:' ? https : http).get(address, {
      headers,
      signal,
      lookup,
      agent: false,
    })
    const [reply] = (await once(request, 'response')) as [IncomingMessage]
    request.on('error', () => undefined)
    let text = `HTTP ${reply.statusCode} `
    for await (const chunk of reply) {
      text += chunk
      if (text.length > KEPT_CHARACTERS) break
    }
    return text.slice(0, KEPT_CHARACTERS)
  } catch (error) {
    return messageOf(error)
  }
}
