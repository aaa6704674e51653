import { text as readBody } from 'node:stream/consumers'
import { CHECKS } from '../../suites/front-door/checks/index.ts'
import { scan } from '../../suites/front-door/scan.ts'
import { loopbackServer } from '../support/server.ts'

export const answer =
  (type, body, headers = {}, status = 200) =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': type, ...headers }).end(body)
export const html = (body, headers = {}, status = 200) => answer('text/html; charset=utf-8', body, headers, status)
export const markdown = (body, headers = {}) => answer('text/markdown; charset=utf-8', body, headers)
export const text = (body) => answer('text/plain', body)
export const json = (data, type = 'application/json') => answer(type, JSON.stringify(data))
export const status = (code, headers = {}) => answer('text/plain', '', headers, code)
export const redirect = (location) => status(302, { location })

export const prose = (topic) =>
  Array.from({ length: 12 }, (_, step) => `Step ${topic}${step} prepares part${step}${topic} of it.`).join(' ')
export const page = (topic, extra = '') =>
  `<!doctype html><title>${topic}</title><nav>Menu</nav><main><h1>About ${topic}</h1><p>${prose(topic)}</p>${extra}</main>`
export const pageMarkdown = (topic) => `# About ${topic}\n\n${prose(topic)}\n`

/** A table of handlers by path, which can be filled in once the origin is known. `*` takes every other path. */
export function router(routes = {}) {
  const requests = []
  const handle = (request, response) => {
    requests.push({ method: request.method, path: request.url, headers: request.headers })
    return (routes[request.url] ?? routes['*'] ?? status(404))(request, response)
  }
  return { routes, requests, handle, paths: () => requests.map(({ path }) => path) }
}

export async function serve(routes = {}) {
  const site = router({ '/': html(page('home')), ...routes })
  return { ...site, url: await loopbackServer(site.handle) }
}

/** Runs only the checks named, and gives their findings by id. */
export async function examine(site, ids, { links = {}, ...options } = {}) {
  const checks = CHECKS.filter(({ id }) => ids.split(' ').includes(id))
  const { findings } = await scan({ site: site.url, docs: site.url, ...links }, { checks, ...options })
  return Object.fromEntries(findings.map((finding) => [finding.id, finding]))
}

/** The verdict and reason of one check on a site with these routes. */
export async function judge(id, routes, options = {}) {
  const { verdict, reason } = (await examine(await serve(routes), id, options))[id]
  return `${verdict}: ${reason}`
}

export const tool = (name, description = '') => ({ name, description, inputSchema: { type: 'object' } })

/** `more` has the results of other methods, and `handshake` changes that of `initialize`. */
export function mcpServer(
  tools,
  { onGet = status(405), methods = [], more = {}, handshake = {}, stream = false } = {},
) {
  return async (request, response) => {
    if (request.method !== 'POST') return onGet(request, response)
    const { id, method, params } = JSON.parse(await readBody(request))
    methods.push(method)
    if (id === undefined) return status(202)(request, response)
    const serverInfo = { name: 'acme', version: '1' }
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo, ...handshake },
      'tools/list': { tools },
      ...more,
    }[method]
    const outcome = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
    const message = { jsonrpc: '2.0', id, ...outcome }
    return (stream ? answer('text/event-stream', `data: ${JSON.stringify(message)}\n\n`) : json(message))(
      request,
      response,
    )
  }
}

export const card = (url = '/mcp') => ({
  name: 'com.acme/api',
  version: '1.0.0',
  remotes: [{ type: 'streamable-http', url }],
})

export function openApi(changes = {}, operation = {}) {
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Node' } } }
  const create = {
    operationId: 'create',
    summary: 'Creates a sandbox',
    parameters: [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } }],
    requestBody: { content },
    responses: { 200: { description: 'Made', content }, 429: { $ref: '#/components/responses/Slow' } },
    ...operation,
  }
  return {
    openapi: '3.0.3',
    info: { title: 'Acme API', version: '1' },
    servers: [{ url: '/v1' }],
    security: [{ key: [] }],
    paths: { '/sandboxes': { post: create } },
    components: {
      schemas: { Node: { type: 'object', properties: { parent: { $ref: '#/components/schemas/Node' } } } },
      responses: {
        Slow: { description: 'Slow', headers: { 'Retry-After': { schema: { type: 'integer' } } }, content },
      },
      securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
    },
    ...changes,
  }
}

export const issuerMetadata = (issuer) => ({
  issuer,
  response_types_supported: ['code'],
  authorization_endpoint: `${issuer}/authorize`,
  token_endpoint: `${issuer}/token`,
})

export const ardEntry = {
  identifier: 'urn:air:acme.test:mcp:api',
  displayName: 'Acme',
  type: 'application/mcp-server-card+json',
}
