import type { ServerResponse } from 'node:http'
import { expect, test } from 'vitest'
import { GOOD_HEAD } from './complete.ts'
import {
  answer,
  card,
  examine,
  html,
  issuerMetadata,
  json,
  judge,
  markdown,
  mcpServer,
  openApi,
  page,
  pageMarkdown,
  redirect,
  serve,
  status,
  text,
  tool,
} from './sites.ts'

const home = (extra) => ({ '/': html(page('home', extra)) })
const spec = (changes, operation) => ({ '/openapi.json': json(openApi(changes, operation)) })
const scheme = (key) => spec({ components: { ...openApi().components, securitySchemes: { key } } })
const robots = (body) => ({ '/robots.txt': text(body) })
const sitemap = (outer, inner) => ({ '/sitemap.xml': text(`<${outer}><${inner}><loc>/a</loc></${inner}></${outer}>`) })
const canonical = (...hrefs) => home(hrefs.map((href) => `<link rel=canonical href="${href}">`).join(''))
const SHELL = html(`<!doctype html>${GOOD_HEAD}<main><h1>Acme</h1></main>`)
const MCP = { '/.well-known/mcp/server-card.json': json(card()), '/mcp': mcpServer([tool('run')]) }
const OAUTH = { type: 'oauth2', flows: { clientCredentials: { tokenUrl: 'https://acme.test/token', scopes: {} } } }

test.for([
  ['https', {}, /^fail.*plain HTTP/],
  ['https', { '/': status(429) }, /^unknown.*429/],
  ['http2', {}, /^fail.*not served over TLS/],
  ['http2', { '/': status(429) }, /^unknown.*429/],
  ['robots', { '/robots.txt': status(429) }, /^unknown.*429/],
  ['robots', { '/robots.txt': redirect('ftp://127.0.0.1/') }, /^pass.*permits everything/],
  ['robots', { '/robots.txt': html('<title>Just a moment...</title>', {}, 503) }, /^unknown.*challenge/],
  ['ai-policy', robots('User-agent: GPTBot\nDisallow: /'), /^pass: GPTBot is refused/],
  ['ai-policy', robots('User-agent: *\nDisallow:'), /^fail.*no Content-Signal/],
  ['sitemap', sitemap('urlset', 'url'), /^pass.*lists pages: 1/],
  ['sitemap', sitemap('sitemapindex', 'sitemap'), /^pass.*lists sitemaps: 1/],
  ['link-relations', { '/': html(page('a'), { link: '</a>; rel=describedby' }, 404), '/a': text('a') }, /^fail/],
  ['md-url', { '/': SHELL, '/index.md': markdown(pageMarkdown('a')) }, /^pass/],
  ['md-url', {}, /^fail.*:\d+\/index.md gave 404/],
  ['headings', { '/': SHELL }, /^fail.*not an HTML page with prose/],
  ['canonical', canonical(), /^fail.*names 0 canonical/],
  ['canonical', canonical('/', '/a'), /^fail.*names 2 canonical/],
  ['canonical', canonical('mailto:a@acme.test'), /^fail.*not HTTP/],
  ['image-alt', home('<img src=a.png alt=A><footer><img src=b.png></footer>'), /^pass/],
  ['relative-links', home('<a name=top>a</a>'), /^not-applicable/],
  ['sdk-docs', { '/llms.txt': text('# A\n[SDK](/gone)') }, /^fail.*gone gave 404/],
  ['a2a-card', { '/.well-known/agent-card.json': text('name: A') }, /^fail.*is not JSON/],
  ['openapi', { '/openapi.json': json({ info: null }) }, /^fail.*not an OpenAPI document/],
  ['openapi', { '/openapi.json': json(null) }, /^fail.*not an OpenAPI document/],
  ['operation-ids', spec({ info: {} }), /^pass/],
  ['api-retry', spec({}, { responses: { 503: { $ref: '#/components/responses/Slow' } } }), /^fail.*a 429 reply: no/],
  ['auth-bearer', scheme(OAUTH), /^pass.*oauth2/],
  ['auth-bearer', scheme({ type: 'http', scheme: 'basic' }), /^fail/],
  ['mcp-streamable', MCP, /^pass.*streamable HTTP/],
  ['mcp-streamable', {}, /^fail: No card and no llms.txt/],
])('%s: case %$', async ([id, routes, expected]) => expect(await judge(id, routes)).toMatch(expected))

test('where a guide gives full addresses of metadata, a bare path in its prose is not fetched', async () => {
  const site = await serve()
  const path = '/.well-known/oauth-authorization-server'
  site.routes['/auth.md'] = markdown(`# Get a token\nRead ${site.url}${path} and not /.well-known/openid-configuration`)
  site.routes[path] = json(issuerMetadata(site.url))
  expect((await examine(site, 'auth-md-links'))['auth-md-links'].verdict).toBe('pass')
})

test('evidence has a type and an excerpt only where the reply did', async () => {
  const site = await serve({ '/robots.txt': answer('', '', {}, 404) })
  expect((await examine(site, 'robots')).robots.evidence).toEqual([{ url: `${site.url}/robots.txt`, status: 404 }])
})

test('a site that only redirects in a circle is unreachable', async () => {
  expect(await judge('llms-txt', { '/': redirect('/') })).toMatch(/^unknown: The site is unreachable/)
})

test('docs that redirect to the home page are absent', async () => {
  const site = await serve({ '/docs': redirect('/') })
  expect((await examine(site, 'no-js', { links: { docs: `${site.url}/docs` } }))['no-js']).toMatchObject({
    verdict: 'fail',
    reason: expect.stringContaining('home page'),
  })
})

test('a server on the older HTTP+SSE transport is live, and fails mcp-streamable', async () => {
  let events: ServerResponse
  const reply = mcpServer([tool('run')], { stream: true })
  const site = await serve({
    '/.well-known/mcp/server-card.json': json({ ...card(), remotes: [{ type: 'sse', url: '/sse' }] }),
    '/sse': (_request, response) => {
      events = response.writeHead(200, { 'content-type': 'text/event-stream' })
      events.write('event: endpoint\ndata: /messages\n\n')
    },
    '/messages': async (request, response) => {
      await reply(request, { writeHead: () => ({ end: (body) => events.write(body) }) })
      response.writeHead(202).end()
    },
  })
  expect(await examine(site, 'mcp-live mcp-streamable')).toMatchObject({
    'mcp-live': { verdict: 'pass' },
    'mcp-streamable': { verdict: 'fail', reason: expect.stringContaining('older HTTP+SSE') },
  })
})

test('docs on a host with no address have no robots.txt to permit anything', async () => {
  const resolve = () => Promise.reject(Object.assign(new Error('no address'), { code: 'ENOTFOUND' }))
  const site = await serve()
  const links = { docs: site.url.replace('127.0.0.1', 'localhost') }
  expect((await examine(site, 'robots', { links, network: { resolve } })).robots.verdict).toBe('unknown')
})

test('an anchor with no href is no page to sample', async () => {
  const site = await serve(home('<a name=top>a</a>'))
  await examine(site, 'no-js')
  expect(site.paths()).not.toContain('/undefined')
})
