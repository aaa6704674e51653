import { Missing } from '../check.ts'
import { type Found, find, type Lead, leadsFrom } from '../find.ts'
import { type Site, shared } from '../site.ts'
import { apiCatalogOf } from './catalogs.ts'
import { llmsOf } from './llms.ts'
import { type OpenApi, readOpenApi } from './openapi-document.ts'
import { problemOf } from './openapi-validity.ts'
import { related } from './relations.ts'

async function leadsOf(site: Site): Promise<Lead[]> {
  return [
    ...(await leadsFrom(apiCatalogOf(site), ({ value }) => value.links.slice(0, 3))),
    ...(await leadsFrom(llmsOf(site), ({ value }) =>
      value.links.filter(({ url, label }) => !url.endsWith('.md') && /openapi|swagger/i.test(label + url)).slice(0, 3),
    )),
    ...related(site, ({ rel }) => rel === 'service-desc').slice(0, 3),
    ...['/openapi.json', '/openapi.yaml', '/swagger.json'].flatMap(site.everywhere),
  ]
}

/** The first valid document, or else the first that can be read, so that one flaw does not fail every API check. */
export const openApiOf = shared(async (site): Promise<Found<OpenApi> & { problem?: string }> => {
  let flawed: (Found<OpenApi> & { problem: string }) | undefined
  try {
    return await find(site, 'OpenAPI document', await leadsOf(site), async (reply) => {
      const value = await readOpenApi(reply)
      const problem = typeof value === 'string' ? undefined : await problemOf(value.document)
      if (problem) flawed ??= { value: value as OpenApi, reply, problem }
      return problem ?? value
    })
  } catch (error) {
    if (flawed && error instanceof Missing) return flawed
    throw error
  }
})
