import { gzipSync } from 'node:zlib'
import {
  answer,
  ardEntry,
  card,
  html,
  issuerMetadata,
  json,
  markdown,
  mcpServer,
  openApi,
  page,
  pageMarkdown,
  status,
  text,
} from './sites.ts'

const TOPICS = ['files', 'ports', 'commands', 'snapshots', 'limits']
const TABLE = '\n| Name | Use |\n|---|:-:|\n| `a\\|b` | either |\n'

export const GOOD_HEADERS = {
  etag: '"1"',
  vary: 'Accept-Encoding, Accept',
  'cache-control': 'max-age=60',
  'content-security-policy': "default-src 'self'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'access-control-allow-origin': '*',
}

export const GOOD_HEAD = `<meta charset="utf-8"><meta name="description" content="How to work with Acme's sandboxes.">
<script type="application/ld+json">{"@context":"https://schema.org","@graph":[{"@type":"TechArticle"}]}</script>`

function docsPage(path, topic) {
  const extra = `<h2>Install</h2><code>npm install acme</code><img src="a.png" alt="A sandbox">
<a rel="next" href="/docs/ports">Ports</a><form toolname="search" tooldescription="Searches the docs"></form>`
  const body = gzipSync(`${page(topic, extra)}${GOOD_HEAD}<link rel="canonical" href="${path}">`)
  const asHtml = html(body, { ...GOOD_HEADERS, 'content-encoding': 'gzip' })
  const asMarkdown = markdown(pageMarkdown(topic) + TABLE, GOOD_HEADERS)
  return [
    [
      path,
      (request, response) => (request.headers.accept === 'text/markdown' ? asMarkdown : asHtml)(request, response),
    ],
    [`${path}.md`, asMarkdown],
  ]
}

function completeApi() {
  const { paths, components } = openApi()
  const slow = { $ref: '#/components/responses/Slow' }
  const operation = (operationId, rest) => ({ operationId, summary: operationId, responses: { 429: slow }, ...rest })
  const query = (name) => ({ name, in: 'query', schema: { type: 'string' } })
  const content = (type, schema) => ({ content: { [type]: { schema } } })
  const problem = { description: 'Pay', ...content('application/problem+json', { type: 'object' }) }
  components.responses.Slow.headers.RateLimit = { schema: { type: 'string' } }
  components.securitySchemes.token = { type: 'http', scheme: 'bearer' }
  return openApi({
    openapi: '3.1.0',
    servers: [{ url: '/v1' }, { url: '/try/v1', description: 'For testing' }],
    components,
    webhooks: { stopped: { post: operation('stopped') } },
    paths: {
      ...paths,
      '/images': {
        get: operation('images', {
          parameters: [query('q'), query('cursor')],
          responses: { 402: problem },
          'x-codeSamples': [
            { lang: 'Shell', source: 'curl "$ACME/images"' },
            { lang: 'Python', source: 'acme.images()' },
          ],
        }),
      },
      '/batch': { post: operation('batch', { requestBody: content('application/json', { type: 'array' }) }) },
    },
  })
}

const GUIDE = `# Get a token
## Discover
Read /.well-known/oauth-authorization-server.
## Pick a method
- anonymous
## Register
### Anonymously
POST /agents
## Claim
POST /agents/claim
## Exchange
Send grant_type=client_credentials.
## Use it
Authorization: Bearer TOKEN
## Errors
A 429 means wait.
## Revocation
POST /revoke`

export const fullTool = (name, changes = {}) => ({
  name,
  description: `Can ${name} a sandbox`,
  inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
  annotations: { readOnlyHint: false, destructiveHint: name === 'destroy' },
  _meta: { ui: { resourceUri: 'ui://acme/view' } },
  ...changes,
})

const completeMcp = (methods) =>
  mcpServer(
    ['create', 'run', 'destroy'].map((name) => fullTool(name)),
    {
      methods,
      stream: true,
      handshake: { capabilities: { tools: {}, prompts: {}, resources: {}, logging: {} } },
      more: {
        'prompts/list': { prompts: [{ name: 'debug' }] },
        'resources/list': {
          resources: [{ name: 'view', uri: 'ui://acme/view', mimeType: 'text/html;profile=mcp-app' }],
        },
      },
    },
  )

const X402 = { x402Version: 2, accepts: [{ scheme: 'exact', network: 'eip155:1', payTo: '0x1' }] }

/** Everything that the checks look for, with docs at /docs and an API at /v1. `methods` collects MCP's. */
export function completeRoutes(origin, methods = []) {
  const guarded = (path) => status(401, { 'www-authenticate': `Bearer resource_metadata="${origin}${path}"` })
  const links = [...TOPICS.map((topic) => `${topic}.md`), 'api.graphql'].map((href) => `- [${href}](${href})`)
  const trustManifest = { identity: 'did:web:acme.test' }
  return {
    ...Object.fromEntries([
      ...docsPage('/docs', 'acme'),
      ...TOPICS.flatMap((topic) => docsPage(`/docs/${topic}`, topic)),
    ]),
    '/': html(page('home', '<a href="/docs">Docs</a>'), { link: '</.well-known/api-catalog>; rel="api-catalog"' }),
    '/robots.txt': text(`User-agent: *\nContent-Signal: ai-train=no\nAllow: /\nSitemap: ${origin}/map.xml`),
    '/map.xml': answer('application/xml', `<?xml version="1.0"?><urlset><url><loc>${origin}/docs</loc></url></urlset>`),
    '/docs/llms.txt': answer('text/plain', `# Acme\n\n${links.join('\n')}`, GOOD_HEADERS),
    '/docs/llms-full.txt': text(TOPICS.map(pageMarkdown).join('\n')),
    '/docs/api.graphql': text('type Query {\n  sandboxes: [ID]\n}'),
    '/.well-known/api-catalog': json(
      { linkset: [{ 'service-desc': [{ href: '/spec.json' }], item: [{ href: '/v1' }] }] },
      'application/linkset+json',
    ),
    '/spec.json': json(completeApi()),
    '/v1': guarded('/resource.json'),
    '/v1/images': status(402, {
      'payment-required': btoa(JSON.stringify(X402)),
      'www-authenticate': 'Payment id="1", realm="acme", method="card", intent="charge", request="e30"',
    }),
    '/resource.json': json({ resource: `${origin}/v1`, authorization_servers: [origin], scopes_supported: ['run'] }),
    '/.well-known/oauth-authorization-server': json(issuerMetadata(origin)),
    '/auth.md': markdown(GUIDE),
    '/.well-known/ard.json': json({ entries: [{ ...ardEntry, url: `${origin}/card.json`, trustManifest }] }),
    '/card.json': json({
      ...card(),
      title: 'Acme',
      description: 'Sandboxes',
      icons: [{ src: `${origin}/icon.png` }],
      remotes: ['/mcp', '/team/mcp'].flatMap((path) => card(origin + path).remotes),
    }),
    '/mcp': completeMcp(methods),
    '/team/mcp': guarded('/team.json'),
    '/team.json': json({ resource: `${origin}/team/mcp` }),
    '/.well-known/agent-skills/index.json': json({ skills: [{ name: 'run', url: 'run/SKILL.md' }] }),
    '/.well-known/agent-skills/run/SKILL.md': markdown('# Run a command'),
    '/.well-known/agent-card.json': json({ name: 'Acme', skills: [{ id: 'run' }] }),
    '/.well-known/security.txt': text('Contact: mailto:security@acme.test\nExpires: 2999-01-01T00:00:00Z'),
    '/.well-known/acp.json': json({
      protocol: { name: 'acp', version: '2026-01-30' },
      api_base_url: origin,
      capabilities: { services: ['checkout', 'delegate_payment'] },
    }),
    '/.well-known/ucp': json({
      ucp: { version: '2026-04-08', capabilities: { 'dev.ucp.shopping.ap2_mandate': [{}] } },
    }),
  }
}
