import { Missing } from '../check.ts'
import { type Candidate, candidatesFrom, type Found, find } from '../find.ts'
import { oncePerScan, type Site } from '../site.ts'
import { apiCatalogOf } from './catalogs.ts'
import { llmsOf } from './llms.ts'
import { type OpenApi, readOpenApi } from './openapi-document.ts'
import { validationErrorOf } from './openapi-validity.ts'
import { relatedLinks } from './relations.ts'

async function candidatesOf(site: Site): Promise<Candidate[]> {
  return [
    ...(await candidatesFrom(apiCatalogOf(site), ({ value }) => value.links.slice(0, 3))),
    ...(await candidatesFrom(llmsOf(site), ({ value }) =>
      value.links.filter(({ url, label }) => !url.endsWith('.md') && /openapi|swagger/i.test(label + url)).slice(0, 3),
    )),
    ...relatedLinks(site, ({ rel }) => rel === 'service-desc').slice(0, 3),
    ...['/openapi.json', '/openapi.yaml', '/swagger.json'].flatMap(site.everywhere),
  ]
}

/** The first valid document, or else the first that can be read, so that one flaw does not fail every API check. */
export const openApiOf = oncePerScan(async (site): Promise<Found<OpenApi> & { problem?: string }> => {
  let flawed: (Found<OpenApi> & { problem: string }) | undefined
  try {
    return await find(site, 'OpenAPI document', await candidatesOf(site), async (reply) => {
      const value = await readOpenApi(reply)
      const problem = typeof value === 'string' ? undefined : await validationErrorOf(value.document)
      if (problem) flawed ??= { value: value as OpenApi, reply, problem }
      return problem ?? value
    })
  } catch (error) {
    if (flawed && error instanceof Missing) return flawed
    throw error
  }
})
