import type { Links } from '../../../providers/contract.ts'
import { all, any, type Check, fail, type Outcome, outcomeOfMissing, pass, passIfLoaded, shortList } from '../check.ts'
import type { Site } from '../site.ts'
import { authGuideOf } from '../sources/auth-guide.ts'
import { apiResourceOf, serverMetadata } from '../sources/oauth.ts'
import { openApiOf } from '../sources/openapi.ts'
import { fieldsOf, listOf } from '../sources/openapi-document.ts'

const group = 'Authenticate'

const ISSUERS = 3

export const whyNotApplicable = ({ oauth }: Links): string | undefined =>
  oauth ? undefined : 'The API is not declared to take OAuth tokens.'

async function declaredInOpenApi(site: Site): Promise<Outcome> {
  const { value, reply } = await openApiOf(site)
  const { components, securityDefinitions, security } = value.document
  const declared = Object.keys(fieldsOf(fieldsOf(components).securitySchemes ?? securityDefinitions))
  const required = value.operations.flatMap(({ definition }) => listOf(definition.security ?? security))
  const used = declared.filter((name) => required.some((each) => Object.hasOwn(fieldsOf(each), name)))
  if (used.length > 0) return pass(`${reply.url} declares and uses ${shortList(used)}.`, reply)
  return fail(
    `${reply.url} declares ${declared.length > 0 ? `${shortList(declared)}, which no operation uses` : 'no security scheme'}.`,
    reply,
  )
}

async function declaredByResource(site: Site): Promise<Outcome> {
  const { value, reply } = await apiResourceOf(site)
  return pass(`${reply.url} describes the OAuth resource ${value.resource}.`, reply)
}

export const authenticate: Check[] = [
  {
    id: 'auth-declared',
    group,
    weight: 2,
    async run(site) {
      const inOpenApi = await declaredInOpenApi(site).catch(outcomeOfMissing)
      return inOpenApi.verdict === 'pass'
        ? inOpenApi
        : any([inOpenApi, await declaredByResource(site).catch(outcomeOfMissing)])
    },
  },
  { id: 'oauth-resource', group, weight: 1, whyNotApplicable, run: declaredByResource },
  {
    id: 'oauth-server',
    group,
    weight: 1,
    whyNotApplicable,
    async run(site) {
      const { value, reply } = await apiResourceOf(site)
      const issuers = value.authorization_servers.slice(0, ISSUERS)
      if (issuers.length === 0) return fail(`${reply.url} lists no authorization server.`, reply)
      const parts = issuers.map((url) =>
        serverMetadata(site, { url, from: reply.url }).then((found) => passIfLoaded(found.reply), outcomeOfMissing),
      )
      return all(await Promise.all(parts), `The metadata of ${shortList(issuers)} is complete.`)
    },
  },
  {
    id: 'auth-md',
    group,
    weight: 0,
    async run(site) {
      const { reply } = await authGuideOf(site)
      return pass(`${reply.url} speaks of getting a credential.`, reply)
    },
  },
]
