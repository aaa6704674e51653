import { all, type Check, fail, pass, passIfLoaded, passIfResponds, sample, shortList, unknown } from '../check.ts'
import { apiCatalogOf } from '../sources/catalogs.ts'
import { openApiOf } from '../sources/openapi.ts'
import { fieldsOf, type Json, type OpenApi, textOf } from '../sources/openapi-document.ts'
import { TOO_LARGE } from '../sources/openapi-validity.ts'

const group = 'API'

/** Swagger 2 has the schema on the body or the reply itself. */
function hasSchema({ schema, content }: Json): boolean {
  const schemas = schema ? [schema] : Object.values(fieldsOf(content)).map((media) => fieldsOf(media).schema)
  return schemas.some((each) => Object.keys(fieldsOf(each)).length > 0)
}

/** The request bodies and error replies. `default` stands in where an operation has no 4xx. */
function payloadsOf({ operations, resolve }: OpenApi): { name: string; node: Json; error: boolean }[] {
  return operations.flatMap(({ name, definition, parameters, responses }) => {
    const bodies = definition.requestBody
      ? [resolve(definition.requestBody)]
      : parameters.filter((each) => each.in === 'body')
    const clientErrors = responses.filter(([status]) => status.startsWith('4'))
    const errors = clientErrors.length > 0 ? clientErrors : responses.filter(([status]) => status === 'default')
    return [
      ...bodies.map((node) => ({ name: `${name} body`, node, error: false })),
      ...(name.startsWith('HEAD ') ? [] : errors).map(([status, node]) => ({
        name: `${name} ${status}`,
        node,
        error: true,
      })),
    ]
  })
}

export const api: Check[] = [
  {
    id: 'api-catalog',
    group,
    weight: 1,
    async run(site) {
      const { value, reply } = await apiCatalogOf(site)
      if (reply.type !== 'application/linkset+json') {
        return fail(`${reply.url} is ${reply.type || 'untyped'}, not application/linkset+json.`, reply)
      }
      const replies = await Promise.all(sample(value.links, 5).map((link) => site.load(link)))
      // An item is an API itself, which may want a key.
      const parts = replies.map((each) => passIfResponds(each, [401]))
      return all([passIfLoaded(reply), ...parts], `${reply.url} is a linkset, and its sampled links load.`)
    },
  },
  {
    id: 'openapi',
    group,
    weight: 3,
    async run(site) {
      const { value, reply, problem } = await openApiOf(site)
      const facts = `"${value.title}", servers: ${shortList(value.servers) || 'none'}; operations: ${value.operations.length}`
      if (problem) return (problem === TOO_LARGE ? unknown : fail)(`${reply.url} ${problem}. It is ${facts}.`, reply)
      return pass(`${reply.url} is valid: ${facts}.`, reply)
    },
  },
  {
    id: 'operation-ids',
    group,
    weight: 1,
    async run(site) {
      const { value, reply } = await openApiOf(site)
      const byId = Map.groupBy(value.operations, ({ definition }) => textOf(definition.operationId))
      const flaws = value.operations.flatMap(({ name, definition: { operationId, summary, description } }) => {
        if (!textOf(operationId)) return `${name} has no id`
        if (byId.get(textOf(operationId))?.length !== 1) return `${name} shares the id ${operationId}`
        return textOf(summary) || textOf(description) ? [] : `${name} has no summary or description`
      })
      if (flaws.length > 0) return fail(`${shortList(flaws)}.`, reply)
      return pass('Every operation has a unique id, and a summary or description.', reply)
    },
  },
  {
    id: 'api-schemas',
    group,
    weight: 2,
    async run(site) {
      const { value, reply } = await openApiOf(site)
      const payloads = payloadsOf(value)
      if (!payloads.some(({ error }) => error)) return fail('No operation describes a 4xx reply.', reply)
      const { lacking, external } = Object.groupBy(
        payloads.filter(({ node }) => !hasSchema(node)),
        ({ node }) => (node.$ref ? 'external' : 'lacking'),
      )
      if (lacking) return fail(`No schema for ${shortList(lacking.map(({ name }) => name))}.`, reply)
      if (external)
        return unknown(
          `References to other files are not followed: ${shortList(external.map(({ name }) => name))}.`,
          reply,
        )
      return pass(`Every request body and 4xx reply has a schema: ${payloads.length} in all.`, reply)
    },
  },
  {
    id: 'api-retry',
    group,
    weight: 0,
    async run(site) {
      const { value, reply } = await openApiOf(site)
      const parameters = value.operations.flatMap((operation) => operation.parameters)
      const responses = value.operations.flatMap((operation) => operation.responses)
      const headers = responses.flatMap(([, response]) => Object.keys(fieldsOf(response.headers)))
      const signs = Object.entries({
        'Idempotency-Key': parameters.some(
          (each) => each.in === 'header' && /^idempotency-key$/i.test(textOf(each.name)),
        ),
        'a 429 reply': responses.some(([status]) => status === '429'),
        'Retry-After': headers.some((name) => name.toLowerCase() === 'retry-after'),
      })
      const report = signs.map(([name, present]) => `${name}: ${present ? 'yes' : 'no'}`).join('; ')
      return (signs.every(([, present]) => present) ? pass : fail)(`Describes ${report}.`, reply)
    },
  },
]
