import { unescape as decode } from 'node:querystring'
import { isPage, jsonOf, type Reply } from '../reply.ts'

export type Json = Record<string, unknown>

export interface Operation {
  /** Such as `POST /sandboxes`. */
  name: string
  definition: Json
  parameters: Json[]
  responses: [status: string, response: Json][]
}

export interface OpenApi {
  document: Json
  title: string
  servers: string[]
  operations: Operation[]
  /** Follows references within the document. Any other is left as it is. */
  resolve(node: unknown): Json
}

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']
const SAMPLE_TITLE = /\b(pet|plant) ?store\b/i
const SAMPLE_HOST = /^(petstore\d*\.swagger\.io|sandbox\.mintlify\.com)$/

export const fieldsOf = (node: unknown): Json => (typeof node === 'object' && node !== null ? (node as Json) : {})
export const listOf = (node: unknown): unknown[] => (Array.isArray(node) ? node : [])
export const textOf = (node: unknown): string => (typeof node === 'string' ? node.trim() : '')

/** What a node's `$ref` points to, if that is within the document. */
export function targetOf(document: Json, node: unknown): unknown {
  const ref = textOf(fieldsOf(node).$ref)
  if (!ref.startsWith('#/')) return undefined
  const steps = decode(ref).split('/').slice(1)
  return steps.reduce<unknown>((at, step) => fieldsOf(at)[step.replaceAll('~1', '/').replaceAll('~0', '~')], document)
}

function resolveIn(document: Json, node: unknown, hops = 0): Json {
  const target = hops < 10 && targetOf(document, node)
  return target ? resolveIn(document, target, hops + 1) : fieldsOf(node)
}

async function parse(reply: Reply): Promise<unknown> {
  const json = jsonOf(reply)
  if (json !== undefined || isPage(reply) || !/^["']?(openapi|swagger)["']?:/m.test(reply.text)) return json
  const { parse } = await import('yaml')
  try {
    // The round trip refuses an alias that contains itself.
    return JSON.parse(JSON.stringify(parse(reply.text, { logLevel: 'error', merge: true, uniqueKeys: false })))
  } catch {
    return undefined
  }
}

export async function readOpenApi(reply: Reply): Promise<OpenApi | string> {
  const document = fieldsOf(await parse(reply))
  if (reply.cut || !(document.openapi ?? document.swagger)) return 'is not an OpenAPI document'
  const resolve = (node: unknown): Json => resolveIn(document, node)
  const title = textOf(fieldsOf(document.info).title)
  const servers = [...listOf(document.servers).map((server) => fieldsOf(server).url), document.host]
    .map(textOf)
    .filter(Boolean)
  if (SAMPLE_TITLE.test(title) || servers.some((url) => SAMPLE_HOST.test(URL.parse(url)?.hostname ?? url))) {
    return `is a template's sample: "${title}", servers: ${servers.join(', ') || 'none'}`
  }
  const operations = Object.entries(fieldsOf(document.paths)).flatMap(([path, node]) => {
    const item = resolve(node)
    return METHODS.filter((method) => item[method]).map((method): Operation => {
      const definition = fieldsOf(item[method])
      return {
        name: `${method.toUpperCase()} ${path}`,
        definition,
        parameters: [...listOf(item.parameters), ...listOf(definition.parameters)].map(resolve),
        responses: Object.entries(fieldsOf(definition.responses)).map(([status, each]) => [status, resolve(each)]),
      }
    })
  })
  return operations.length > 0 ? { document, title, servers, operations, resolve } : 'has no operation'
}
