import { z } from 'zod'
import {
  any,
  describeReply,
  fail,
  type Outcome,
  outcomeOfMissing,
  pass,
  shortList,
  unknown,
  unscored,
} from '../check.ts'
import { asJson, candidatesFrom, find, isOutcome } from '../find.ts'
import { jsonOf, linkFrom, type Reply } from '../reply.ts'
import { oncePerScan, type Site } from '../site.ts'
import { openApiOf } from '../sources/openapi.ts'
import { fieldsOf, listOf, textOf } from '../sources/openapi-document.ts'

const PAID_OPERATIONS = 2

const text = z.string().min(1)
const acpSchema = z.object({
  protocol: z.object({ name: z.literal('acp'), version: text }),
  api_base_url: z.url(),
  capabilities: z.object({ services: z.array(text).min(1) }),
})
/** Earlier versions list the capabilities, and later ones key them by name. */
const capabilityNames = z.union([
  z.array(z.object({ name: text })).transform((list) => list.map(({ name }) => name)),
  z.record(text, z.unknown()).transform((table) => Object.keys(table)),
])
const ucpSchema = z.object({
  ucp: z.object({ version: z.iso.date(), capabilities: capabilityNames.pipe(z.array(text).min(1)) }),
})
const x402Schema = z.object({
  x402Version: z.int(),
  accepts: z.array(z.object({ scheme: text, network: text, payTo: text })).min(1),
})

const wellKnown = ({ origins }: Site, name: string): string[] =>
  origins.map((origin) => `${origin}/.well-known/${name}`)
const acpOf = oncePerScan((site) =>
  find(site, 'ACP discovery document', wellKnown(site, 'acp.json'), asJson(acpSchema)),
)
const ucpOf = oncePerScan((site) => find(site, 'UCP profile', wellKnown(site, 'ucp'), asJson(ucpSchema)))

/** Asks the API's base, and a few GETs that the OpenAPI document says may cost money. Nothing is ever paid. */
async function demands(site: Site, what: string, isDemand: (reply: Reply) => boolean): Promise<Outcome> {
  const paid = await candidatesFrom(openApiOf(site), ({ value, reply }) => {
    const base = (value.servers.find((url) => url.includes('/')) ?? '').replace(/\/$/, '')
    return value.operations
      .filter(({ name, responses }) => /^GET [^{]*$/.test(name) && responses.some(([status]) => status === '402'))
      .slice(0, PAID_OPERATIONS)
      .map(({ name }) => linkFrom(reply, base + name.slice('GET '.length)))
  })
  const parts = [site.links.api ?? site.links.site, ...paid].map(async (candidate) => {
    if (isOutcome(candidate)) return candidate
    const reply = await site.get(candidate)
    if (reply.status === 402 && isDemand(reply)) return pass(`${reply.url} gives 402 with ${what}.`, reply)
    return (reply.state === 'unknown' ? unknown : fail)(
      `${describeReply(reply)} That is not a 402 with ${what}.`,
      reply,
    )
  })
  return any(await Promise.all(parts))
}

/** Version 2 has its terms in a header, and version 1 in the body. */
function isX402({ headers, text }: Reply): boolean {
  const terms = [Buffer.from(headers.get('payment-required') ?? '', 'base64').toString(), text]
  return terms.some((text) => x402Schema.safeParse(jsonOf({ text })).success)
}

function isMpp({ headers }: Reply): boolean {
  const challenge = headers.get('www-authenticate') ?? ''
  return [/(^|, ?)Payment /i, /\bmethod="?\w/, /\bintent="?\w/].every((part) => part.test(challenge))
}

async function mppOffers(site: Site): Promise<Outcome> {
  const { value, reply } = await openApiOf(site)
  const priced = value.operations.filter(({ definition }) => {
    const info = fieldsOf(definition['x-payment-info'])
    return [info, ...listOf(info.offers).map(fieldsOf)].some(({ method, intent }) => textOf(method) && textOf(intent))
  })
  if (priced.length === 0) return fail(`${reply.url} has no x-payment-info with a method and an intent.`, reply)
  return pass(`${reply.url} prices ${shortList(priced.map(({ name }) => name))}.`, reply)
}

export const payments = unscored('Payments', {
  async acp(site) {
    const { value, reply } = await acpOf(site)
    return pass(`${reply.url} offers ${shortList(value.capabilities.services)}.`, reply)
  },
  async 'acp-delegate'(site) {
    const { value, reply } = await acpOf(site)
    const offered = value.capabilities.services.includes('delegate_payment')
    return (offered ? pass : fail)(`${reply.url} ${offered ? 'offers' : 'does not offer'} delegate_payment.`, reply)
  },
  async ucp(site) {
    const { value, reply } = await ucpOf(site)
    return pass(`${reply.url} offers ${shortList(value.ucp.capabilities)}.`, reply)
  },
  async ap2(site) {
    const { value, reply } = await ucpOf(site)
    const name = value.ucp.capabilities.find((each) => /^dev\.ucp\..*\.ap2_mandates?$/.test(each))
    return name ? pass(`${reply.url} offers ${name}.`, reply) : fail(`${reply.url} offers no AP2 mandates.`, reply)
  },
  x402: (site) => demands(site, 'x402 terms', isX402),
  async mpp(site) {
    const offers = await mppOffers(site).catch(outcomeOfMissing)
    return offers.verdict === 'pass' ? offers : any([await demands(site, 'a Payment challenge', isMpp), offers])
  },
})
