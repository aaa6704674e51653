import { expect, test } from 'vitest'
import { CHECKS, UNSCORED_GROUPS } from '../../suites/front-door/checks/index.ts'
import { scan } from '../../suites/front-door/scan.ts'
import { completeRoutes, fullTool, GOOD_HEAD, GOOD_HEADERS } from './complete.ts'
import {
  answer,
  ardEntry,
  card,
  html,
  json,
  judge,
  markdown,
  mcpServer,
  openApi,
  page,
  pageMarkdown,
  prose,
  serve,
  status,
  text,
  tool,
} from './sites.ts'

const CARD = '/.well-known/mcp/server-card.json'
const KEYWORDS = 'Create a token. Discover, register, claim, webhooks, x402, GraphQL, MCP, npm install acme.'

async function extrasOf(routes) {
  const { url } = await serve(routes)
  return (await scan({ site: url, docs: url, oauth: true }, { checks: UNSCORED_GROUPS })).findings
}
const passed = (findings) => findings.filter(({ verdict }) => verdict === 'pass').map(({ id }) => id)

test.for([
  [
    'HTML',
    html(`<!doctype html>${GOOD_HEAD}<link rel=canonical href=/><main><h1>Acme</h1></main>`, {
      ...GOOD_HEADERS,
      link: '</a>; rel=describedby',
    }),
  ],
  ['a "not found" page', html(`${GOOD_HEAD}<main><h1>Page not found</h1>${prose('lost')}</main>`, GOOD_HEADERS)],
  ['JSON', answer('application/json', '{}', GOOD_HEADERS)],
  ['markdown', markdown(`# Acme\n\n${KEYWORDS} ${prose('lost')} [Home](/)`, GOOD_HEADERS)],
])('a site that answers every path with %s passes no extra check', async ([, catchAll]) => {
  const findings = await extrasOf({ '/': catchAll, '*': catchAll })
  expect(passed(findings)).toEqual([])
  expect(findings.filter(({ verdict }) => verdict === 'unknown')).toEqual([])
})

test('a plain site with a bare API and an empty MCP server passes only what it has', async () => {
  const findings = await extrasOf({
    '/llms.txt': text(`# Acme\n${KEYWORDS}\n[MCP](/mcp)`),
    '/auth.md': markdown(`# Keys\n${KEYWORDS}`),
    '/openapi.json': json(openApi({ servers: [{ url: '/api' }] }, { description: KEYWORDS })),
    '/.well-known/ard.json': json({ entries: [{ ...ardEntry, url: '/card', trustManifest: {} }] }),
    '/card': json(card()),
    '/mcp': mcpServer([], { stream: true, handshake: { capabilities: { tools: {}, prompts: {}, logging: {} } } }),
  })
  expect(passed(findings)).toEqual(['charset-header', 'landmarks', 'headings', 'utf8', 'text-density'])
  expect(
    findings
      .filter(({ verdict }) => verdict !== 'pass' && verdict !== 'fail')
      .map(({ id, verdict }) => `${id} ${verdict}`),
  ).toEqual(['image-alt', 'relative-links', 'md-tables'].map((id) => `${id} not-applicable`))
})

test('unscored checks get only the requests that scored ones leave', async () => {
  const { url, routes, requests } = await serve()
  Object.assign(routes, completeRoutes(url))
  const links = { site: url, docs: `${url}/docs`, api: `${url}/v1`, oauth: true }
  const alone = await scan(links, { checks: CHECKS.filter(({ weight }) => weight > 0) })
  const needed = requests.splice(0).length
  const together = await scan(links, { checks: CHECKS.toReversed(), limits: { requests: needed } })
  expect([together.score, requests.length]).toEqual([alone.score, needed])
  expect(together.findings.find(({ id }) => id === 'ucp').reason).toContain(`made its ${needed} requests`)
})

const home = (extra, headers) => ({ '/': html(page('home', extra), headers) })
const spec = (changes, operation) => ({ '/openapi.json': json(openApi(changes, operation)) })
const mcp = (tools, options) => ({ [CARD]: json(card()), '/mcp': mcpServer(tools, options) })
const offering = (resources) => ({
  handshake: { capabilities: { tools: {}, resources: {} } },
  more: { 'resources/list': { resources } },
})
const negotiating = (vary) => (request, response) =>
  (request.headers.accept === 'text/markdown' ? markdown(pageMarkdown('a'), { vary }) : html(page('a')))(
    request,
    response,
  )
const introspection = `/graphql?query=${encodeURIComponent('{__schema{queryType{name}}}')}`
const plain = [tool('run')]

test.for([
  ['md-vary', { '/': negotiating('Accept-Encoding') }, /^fail.*without Vary/],
  ['md-vary', home('', { vary: 'Accept' }), /^fail.*text\/html/],
  [
    'link-header',
    { ...home('<link rel=describedby href=a>', { link: '</a>; rel=preload' }), '/a': text('a') },
    /^fail/,
  ],
  ['security-headers', home('', { ...GOOD_HEADERS, 'referrer-policy': 'unsafe-url' }), /^fail.*useful Referrer-Policy/],
  ['landmarks', { '/': html(`<div>${prose('a')}</div>`) }, /^fail.*no main/],
  ['headings', home('<h3>a</h3>'), /^fail.*h1 to h3/],
  ['headings', home('<footer><h4>a</h4></footer>'), /^pass/],
  ['utf8', { '/': answer('text/html; charset=latin1', page('a', GOOD_HEAD)) }, /^fail/],
  [
    'canonical',
    { ...home('<a href=/a></a><link rel=canonical href=/>'), '/a': html(page('a', '<link rel=canonical href=/>')) },
    /^fail.*a names a home/,
  ],
  ['text-density', home(`<script>${'a;'.repeat(9000)}</script>`), /^fail.*% prose/],
  ['json-ld', home('<script type="application/ld+json">{"@context":"https://schema.org"}</script>'), /^fail/],
  ['image-alt', home('<img src=a.png>'), /^fail.*a\.png/],
  ['relative-links', home('<a href=gone>a</a>'), /^fail.*gone gave 404/],
  ['next-links', home('<a rel=next href=gone>a</a>'), /^fail.*gone gave 404/],
  [
    'md-tables',
    { '/index.md': markdown(`${pageMarkdown('home')}\n| a | b |\n|---|---|\n| x|y | z |`) },
    /^fail.*unequal/,
  ],
  ['sdk-docs', home('Run npm install and then pip install -r needs.txt.'), /^fail/],
  [
    'sdk-docs',
    { '/llms.txt': text('# A\n[SDK](/a.txt)'), '/a.txt': text(`${prose('a')} pip install -U acme`) },
    /^pass.*-U acme/,
  ],
  ['webmcp-forms', home('<form toolname=a></form>'), /^fail/],
  [
    'security-txt',
    { '/.well-known/security.txt': text('Contact: mailto:a@b\nExpires: 2020-01-01T00:00:00Z') },
    /^fail.*expired/,
  ],
  [
    'graphql',
    {
      '/llms.txt': text('# A\n[a](/graphql)'),
      [introspection]: json({ data: { __schema: { queryType: { name: 'Q' } } } }),
    },
    /^pass/,
  ],
  ['graphql', { '/llms.txt': text('# A\n[a](/graphql)'), [introspection]: json({ errors: [] }) }, /^fail.*neither/],
  ['api-test-server', spec({ servers: [{ url: '/v1' }, { url: '/sandbox', description: 'Sandbox API' }] }), /^fail/],
  ['api-batch', spec({}, { operationId: 'batch' }), /^fail/],
  [
    'auth-md-steps',
    { '/auth.md': markdown('# Get a token\n## Register\nSoon.\n## Errors\nA 401.') },
    /^fail.*register: no.*errors: yes/,
  ],
  [
    'auth-md-links',
    { '/auth.md': markdown('# Get a token\nSee /.well-known/openid-configuration') },
    /^fail.*gave 404/,
  ],
  ['mcp-breadth', mcp([tool('run'), tool('search_docs'), tool('read_docs')]), /^fail.*: 1\./],
  ['mcp-focus', mcp(Array.from({ length: 41 }, (_, index) => fullTool(`t${index}`))), /^fail.*41/],
  ['mcp-schemas', mcp(plain), /^fail.*on run/],
  ['mcp-read-only', mcp([fullTool('a'), ...plain]), /^fail.*on run/],
  ['mcp-destructive', mcp([fullTool('run', { annotations: { readOnlyHint: false } })]), /^fail.*on run/],
  ['mcp-version', mcp(plain, { handshake: { protocolVersion: '2024-11-05' } }), /^fail.*2024-11-05/],
  ['mcp-sse', mcp(plain), /^fail.*application\/json/],
  ['mcp-auth', mcp(plain), /^fail.*no credential/],
  ['mcp-logging', { [CARD]: json(card()), '/mcp': status(401) }, /^unknown.*credentials/],
  ['mcp-resources', mcp(plain, offering([])), /^fail.*no resources/],
  [
    'mcp-app-views',
    mcp([fullTool('a')], offering([{ name: 'v', uri: 'ui://acme/view', mimeType: 'text/html' }])),
    /^fail.*another type/,
  ],
  ['x402', { '/': answer('application/json', '{"x402Version":1,"accepts":[]}', {}, 402) }, /^fail/],
  ['mpp', spec({}, { 'x-payment-info': { offers: [{ method: 'card', intent: 'charge' }] } }), /^pass/],
  [
    'ap2',
    { '/.well-known/ucp': json({ ucp: { version: '2026-01-11', capabilities: [{ name: 'a' }] } }) },
    /^fail.*no AP2/,
  ],
])('%s: case %$', async ([id, routes, expected]) => expect(await judge(id, routes)).toMatch(expected))
