import {
  all,
  any,
  type Check,
  describeReply,
  fail,
  type Outcome,
  outcomeOfMissing,
  pass,
  passIfLoaded,
  shortList,
  unknown,
  unscored,
} from '../check.ts'
import type { Found } from '../find.ts'
import { sectionsIn } from '../markdown.ts'
import { jsonOf, linkFrom } from '../reply.ts'
import { authGuideOf } from '../sources/auth-guide.ts'
import { apiResourceOf } from '../sources/oauth.ts'
import { openApiOf } from '../sources/openapi.ts'
import { fieldsOf, type Json, listOf, textOf } from '../sources/openapi-document.ts'
import { whyNotApplicable } from './authenticate.ts'

const group = 'Credentials'

const LINKS = 3
const REQUEST = /\bPOST\b|\bcurl\s|https?:\/\//

/** The steps of the auth.md proposal. Each needs its heading and, under it, something that an agent can act on. */
const STEPS: Record<string, [heading: RegExp, substance: RegExp]> = {
  discover: [/\bdiscover/i, /\/\.well-known\/|resource_metadata/],
  method: [/\b(method|flow)s?\b/i, /^[ \t]{0,8}([-*|]|\d{1,3}\.) /m],
  register: [/\bregist/i, REQUEST],
  claim: [/\bclaim/i, REQUEST],
  exchange: [/\bexchang/i, /\bgrant_type\b|\bPOST\b/],
  use: [/\b(use|using|call)/i, /\b(authorization|[\w-]{1,40}key): ?\S/i],
  errors: [/\berror/i, /\b4\d\d\b|`[a-z]{1,40}_[a-z_]{1,60}`/],
  revocation: [/\brevo[ck]/i, /\b(POST|DELETE|401)\b|https?:\/\//],
}

const METADATA =
  /(?<![\w>\]}])(https?:\/\/[^\s/<>"'`]{1,200})?\/\.well-known\/(oauth-[\w/-]{1,200}|openid-configuration)/g

/** What the OpenAPI document's schemes or the resource's metadata state. */
function stated(
  what: string,
  inScheme: (scheme: Json) => string[],
  inResource: (resource: Json) => unknown,
): Check['run'] {
  return async (site) => {
    const judge = (found: string[], { reply }: Found<unknown>): Outcome =>
      found.length > 0
        ? pass(`${reply.url} states ${what}: ${shortList(found)}.`, reply)
        : fail(`${reply.url} states no ${what}.`, reply)
    const inOpenApi = await openApiOf(site).then((found) => {
      const { document, resolve } = found.value
      const schemes = fieldsOf(fieldsOf(document.components).securitySchemes ?? document.securityDefinitions)
      return judge(Object.values(schemes).map(resolve).flatMap(inScheme), found)
    }, outcomeOfMissing)
    if (inOpenApi.verdict === 'pass') return inOpenApi
    const inMetadata = await apiResourceOf(site).then(
      (found) => judge(listOf(inResource(found.value)).map(textOf).filter(Boolean), found),
      outcomeOfMissing,
    )
    return any([inOpenApi, inMetadata])
  }
}

const challenge: Check = {
  id: 'auth-challenge',
  group,
  weight: 0,
  whyNotApplicable,
  async run(site) {
    const reply = await site.get(site.links.api ?? site.links.site)
    if (reply.state === 'unknown') return unknown(describeReply(reply), reply)
    if (reply.status !== 401 || !/\bresource_metadata\s*=/i.test(reply.headers.get('www-authenticate') ?? '')) {
      return fail(`${describeReply(reply)} That is not a 401 with resource_metadata in WWW-Authenticate.`, reply)
    }
    const metadata = await apiResourceOf(site)
    return pass(`${reply.url} gives 401, and points to ${metadata.reply.url}.`, reply, metadata.reply)
  },
}

export const credentials: Check[] = [
  challenge,
  ...unscored(group, {
    'auth-bearer': stated(
      'bearer tokens',
      ({ type, scheme }) => {
        if (type === 'oauth2' || type === 'openIdConnect') return [type]
        return type === 'http' && textOf(scheme).toLowerCase() === 'bearer' ? ['http'] : []
      },
      (resource) => resource.bearer_methods_supported,
    ),
    'auth-scopes': stated(
      'scopes',
      (scheme) =>
        [scheme, ...Object.values(fieldsOf(scheme.flows))].flatMap((flow) =>
          Object.keys(fieldsOf(fieldsOf(flow).scopes)),
        ),
      (resource) => resource.scopes_supported,
    ),
    async 'auth-md-steps'(site) {
      const { reply } = await authGuideOf(site)
      const sections = sectionsIn(reply.text)
      const steps = Object.entries(STEPS).map(([name, [title, substance]]) => ({
        name,
        present: sections.some(({ heading, body }) => title.test(heading) && substance.test(body)),
      }))
      const report = steps.map(({ name, present }) => `${name}: ${present ? 'yes' : 'no'}`).join('; ')
      return (steps.every(({ present }) => present) ? pass : fail)(`${reply.url} has the steps ${report}.`, reply)
    },
    // Only metadata is fetched: the guide's other addresses register agents and send mail.
    async 'auth-md-links'(site) {
      const { reply } = await authGuideOf(site)
      const named = [...new Set(reply.text.match(METADATA))]
      const full = named.filter((href) => href.startsWith('http'))
      const links = (full.length > 0 ? full : named)
        .slice(0, LINKS)
        .map((href) => linkFrom(reply, href, site.links.api))
      if (links.length === 0) return fail(`${reply.url} names no OAuth metadata.`, reply)
      const parts = (await Promise.all(links.map((link) => site.load(link)))).map((each) => {
        const { resource, issuer } = fieldsOf(jsonOf(each))
        return each.state !== 'ok' || textOf(resource ?? issuer)
          ? passIfLoaded(each)
          : fail(`${each.url} is not OAuth metadata.`, each)
      })
      return all(parts, `The metadata that ${reply.url} names loads.`)
    },
  }),
]
