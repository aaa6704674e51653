import { z } from 'zod'
import { describeReply, unknown } from '../check.ts'
import { type Candidate, type Found, find, parseWith } from '../find.ts'
import { jsonOf, type Link, linkFrom, pathOf, type Reply } from '../reply.ts'
import { oncePerScan, type Site } from '../site.ts'

const resourceSchema = z.looseObject({ resource: z.string(), authorization_servers: z.array(z.string()).default([]) })

const endpoint = z.url({ protocol: /^https?$/ }).optional()
const serverSchema = z.object({
  issuer: z.string(),
  response_types_supported: z.array(z.string()),
  grant_types_supported: z.array(z.string()).default(['authorization_code', 'implicit']),
  authorization_endpoint: endpoint,
  token_endpoint: endpoint,
  device_authorization_endpoint: endpoint,
})

type Resource = z.infer<typeof resourceSchema>
type Server = z.infer<typeof serverSchema>

/** RFC 8414 and 9728 put the well-known segment between the host and the path. */
const wellKnown = (url: string, name: string): string => `${URL.parse(url)?.origin}/.well-known/${name}${pathOf(url)}`

/** The metadata of the resource that gave this reply to a request without a token. */
export function resourceMetadata(site: Site, answer: Reply): Promise<Found<Resource>> {
  const { asked, status, headers } = answer
  const { origin } = new URL(asked)
  const challenge = (status === 401 && headers.get('www-authenticate')) || ''
  const [, quoted, plain] = /\bresource_metadata\s*=\s*(?:"([^"]+)"|([^\s,]+))/i.exec(challenge) ?? []
  const named = quoted ?? plain
  const root = wellKnown(origin, 'oauth-protected-resource')
  const guessed: Candidate[] = [wellKnown(asked, 'oauth-protected-resource'), root].map((url) => ({ url, from: asked }))
  if (answer.state === 'unknown') guessed.push(unknown(describeReply(answer), answer))
  return find(site, 'OAuth resource metadata', named ? [linkFrom(answer, named)] : guessed, (reply) => {
    const metadata = parseWith(resourceSchema, jsonOf(reply))
    if (typeof metadata === 'string') return metadata
    // The file at the root speaks for the origin.
    const expected = [asked, ...(reply.asked === root ? [origin] : [])].map((url) => new URL(url).href)
    const matches = expected.includes(URL.parse(metadata.resource)?.href ?? '')
    return matches ? metadata : `describes ${metadata.resource}, not ${asked}`
  })
}

export const apiResourceOf = oncePerScan(async (site) =>
  resourceMetadata(site, await site.get(site.links.api ?? site.links.site)),
)

function endpointsFor(grant: string): (keyof Server)[] {
  if (grant === 'implicit') return ['authorization_endpoint']
  if (grant === 'authorization_code') return ['authorization_endpoint', 'token_endpoint']
  return grant.endsWith(':device_code') ? ['device_authorization_endpoint', 'token_endpoint'] : ['token_endpoint']
}

/** `issuer.url` is as the resource wrote it, since the match must be exact. */
export function serverMetadata(site: Site, { url: issuer, from }: Link): Promise<Found<Server>> {
  const places = [
    wellKnown(issuer, 'oauth-authorization-server'),
    `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
  ]
  return find(
    site,
    `metadata for the issuer ${issuer}`,
    places.map((url) => ({ url, from })),
    (reply) => {
      const server = parseWith(serverSchema, jsonOf(reply))
      if (typeof server === 'string') return server
      if (server.issuer !== issuer) return `names the issuer ${server.issuer}`
      const lacks = server.grant_types_supported.flatMap(endpointsFor).find((name) => !server[name])
      return lacks ? `lacks the ${lacks} that its grants need` : server
    },
  )
}
