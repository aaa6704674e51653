import { type Check, fail, pass, shortList, unknown, unscored } from '../check.ts'
import { openApiOf } from '../sources/openapi.ts'
import { fieldsOf, type Json, listOf, type OpenApi, type Operation, textOf } from '../sources/openapi-document.ts'
import { TOO_LARGE } from '../sources/openapi-validity.ts'

/** Passes if the OpenAPI document has any instance of the thing, and names those that it has. */
const describes =
  (what: string, instances: (api: OpenApi) => string[]): Check['run'] =>
  async (site) => {
    const { value, reply } = await openApiOf(site)
    const found = [...new Set(instances(value))]
    if (found.length === 0) return fail(`${reply.url} describes no ${what}.`, reply)
    return pass(`${reply.url} describes ${what}: ${shortList(found)}.`, reply)
  }

const where =
  (wanted: (operation: Operation, api: OpenApi) => boolean) =>
  (api: OpenApi): string[] =>
    api.operations.filter((operation) => wanted(operation, api)).map(({ name }) => name)

const hasQuery = ({ parameters }: Operation, name: RegExp): boolean =>
  parameters.some((each) => each.in === 'query' && name.test(textOf(each.name)))

const samplesOf = ({ definition }: Operation): Json[] =>
  listOf(definition['x-codeSamples'] ?? definition['x-code-samples'])
    .map(fieldsOf)
    .filter(({ source }) => textOf(source))

const isCurl = (text: unknown): boolean => /\bcurl\s[^`]{0,500}?(https?:\/\/|\$\{?\w)/.test(textOf(text).slice(0, 5000))

function takesList({ definition, parameters }: Operation, { resolve }: OpenApi): boolean {
  const media = Object.values(fieldsOf(resolve(definition.requestBody).content))
  const schemas = [...media, ...parameters].map((each) => resolve(fieldsOf(each).schema ?? each))
  return schemas
    .flatMap((schema) => [schema, ...Object.values(fieldsOf(schema.properties)).map(resolve)])
    .some(({ type }) => [type].flat().includes('array'))
}

const VERSION = /\/(v\d+[\w.]*|\d{4}-\d\d(-\d\d)?)(\/|$)/
/** "Sandbox" is left out: here it names the product, and not a place to try it. */
const TEST_SERVER = /\b(test(ing|net)?|staging|mock|sandbox environment)\b/i

export const apiDesign = unscored('API design', {
  async 'openapi-3-1'(site) {
    const { value, reply, problem } = await openApiOf(site)
    const version = String(value.document.openapi ?? value.document.swagger)
    if (!/^3\.[1-9]/.test(version)) return fail(`${reply.url} is of version ${version}.`, reply)
    if (problem) return (problem === TOO_LARGE ? unknown : fail)(`${reply.url} ${problem}.`, reply)
    return pass(`${reply.url} is valid OpenAPI ${version}.`, reply)
  },
  async 'api-versioned'(site) {
    const { value, reply } = await openApiOf(site)
    const bases = [...value.servers, textOf(value.document.basePath)]
    const base = bases.find((url) => VERSION.test(url.replace(/^\w*:?\/\/[^/]*/, '')))
    if (base) return pass(`The base ${base} has a version.`, reply)
    // A few paths, such as a health check, rightly have none.
    const count = value.operations.filter(({ name }) => VERSION.test(name)).length
    const total = value.operations.length
    return (count * 2 > total ? pass : fail)(`${count} of ${total} operations have a version in their path.`, reply)
  },
  'api-rate-limits': describes('rate-limit headers', ({ operations }) =>
    operations
      .flatMap(({ responses }) => responses.flatMap(([, { headers }]) => Object.keys(fieldsOf(headers))))
      .filter((name) => /^(x-)?rate-?limit(-|$)/i.test(name)),
  ),
  'api-problems': describes(
    'application/problem+json errors',
    where(({ responses }) =>
      responses.some(
        ([status, { content }]) =>
          /^[45d]/.test(status) &&
          Object.keys(fieldsOf(content)).some((type) => type.startsWith('application/problem+json')),
      ),
    ),
  ),
  'api-curl': describes(
    'curl examples',
    where((operation) =>
      [operation.definition.description, ...samplesOf(operation).map(({ source }) => source)].some(isCurl),
    ),
  ),
  'api-samples': describes('code samples other than curl', ({ operations }) =>
    operations.flatMap(samplesOf).flatMap(({ lang, source }) => (!isCurl(source) && textOf(lang)) || []),
  ),
  'api-search': describes(
    'search operations',
    where((operation) => {
      const takesInput = operation.parameters.length > 0 || operation.definition.requestBody !== undefined
      return (takesInput && /[/:]search$/.test(operation.name)) || hasQuery(operation, /^(q|query|search)$/i)
    }),
  ),
  'api-batch': describes(
    'batch operations that take a list',
    where(
      (operation, api) =>
        /batch|bulk/i.test(operation.name + textOf(operation.definition.operationId)) && takesList(operation, api),
    ),
  ),
  'api-cursors': describes(
    'cursor pagination',
    where((operation) =>
      hasQuery(operation, /cursor|^(starting_?)?after$|^(next|page|continuation)[_-]?(page[_-]?)?token$/i),
    ),
  ),
  'api-webhooks': describes('webhooks or callbacks', ({ document, operations, resolve }) =>
    [document.webhooks, document['x-webhooks'], ...operations.map(({ definition }) => definition.callbacks)]
      .flatMap((hooks) => Object.entries(fieldsOf(hooks)))
      .flatMap(([name, hook]) => (Object.keys(resolve(hook)).length > 0 ? name : [])),
  ),
  'api-test-server': describes('test server beside the real one', ({ document }) => {
    const servers = listOf(document.servers).map(fieldsOf)
    const tests = servers.filter(({ url, description }) => {
      const remote = !/\/\/(localhost|127\.)/.test(textOf(url))
      return remote && TEST_SERVER.test(`${textOf(url).replace(/\.test\b/, '')} ${textOf(description)}`)
    })
    return tests.length < servers.length ? tests.map(({ url }) => textOf(url)).filter(Boolean) : []
  }),
})
