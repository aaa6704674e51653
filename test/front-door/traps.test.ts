import { expect, test } from 'vitest'
import {
  answer,
  ardEntry,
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

const LLMS = '# Acme\n\n- [Home](/)'
const CARD = '/.well-known/mcp/server-card.json'
const verdicts = (findings) => Object.values(findings).map(({ verdict }) => verdict)
const echo = (handler) => (request, response) => handler(request.url)(request, response)

test('trap 1: a soft 404 is no file, whether HTML, JSON or markdown', async () => {
  const catchAlls = [
    echo((path) => html(`<!doctype html><div id="root" data-path="${path}"></div>`)),
    json({}),
    echo((path) => markdown(`# Acme\n\nNothing at ${path}. Get an API key, or go [home](/).`)),
  ]
  for (const catchAll of catchAlls) {
    const site = await serve({ '/': html(page('home'), { link: '</api>; rel=service-desc' }), '*': catchAll })
    expect(verdicts(await examine(site, 'real-404 link-relations llms-txt md-url auth-md'))).toEqual(
      Array(5).fill('fail'),
    )
    expect(await judge('llms-txt', { '*': catchAll, '/llms.txt': text(LLMS) })).toMatch(/^pass/)
  }
  const onlyMarkdown = echo((path) => (path.endsWith('.md') ? markdown(`# Oops\n${path}`) : status(404)))
  expect(await judge('llms-links', { '*': onlyMarkdown, '/llms.txt': text('# A\n[a](/a.md)') })).toMatch(
    /^fail.*random path/,
  )
  expect(await judge('no-js', { '/': catchAlls[0], '*': catchAlls[0] })).toMatch(/^fail/)
})

test('trap 2: the body decides, and not the status or the type', async () => {
  expect(await judge('llms-txt', { '/llms.txt': text(`<!DOCTYPE html>\n${LLMS}`) })).toMatch(/^fail.*HTML/)
  expect(await judge('llms-txt', { '/llms.txt': html(`\uFEFF${LLMS}\n\`\`\`\n<html>\n\`\`\``) })).toMatch(/^pass/)
  expect(await judge('md-negotiation', { '/': markdown(page('home')) })).toMatch(/^fail.*not markdown/)
  expect(await judge('md-negotiation', { '/': answer('Text/Markdown; variant=GFM', '# A') })).toMatch(/^pass/)
  const at = '/.well-known/agent-card.json'
  expect(await judge('a2a-card', { [at]: json({ name: 'A' }) })).toMatch(/^fail.*skills/)
  expect(await judge('a2a-card', { [at]: text('\uFEFF{"name":"A","skills":[{}]}') })).toMatch(/^pass/)
})

test('trap 3: redirects are followed five times, and a home or login page is absence', async () => {
  const chain = (hops) => ({
    ...Object.fromEntries(
      Array.from({ length: hops }, (_, hop) => [hop ? `/${hop}` : '/llms.txt', redirect(`/${hop + 1}`)]),
    ),
    [`/${hops}`]: text(LLMS),
  })
  expect(await judge('llms-txt', chain(5))).toMatch(/^pass/)
  expect(await judge('llms-txt', chain(6))).toMatch(/^fail.*more than 5/)
  const linked = { '/llms.txt': text('# A\n[a](/a)'), '/login': html(page('login')) }
  expect(await judge('llms-links', { ...linked, '/a': redirect('/') })).toMatch(/^fail.*home page/)
  expect(await judge('llms-links', { ...linked, '/a': redirect('/login') })).toMatch(/^fail.*login page/)
  expect(await judge('no-wall', { ...linked, '/': redirect('/login') })).toMatch(/^fail.*login page/)

  const based = html('<base href="/v2/"><link rel=describedby href=a>')
  expect(await judge('link-relations', { '/': based, '/v2/a': text('a') })).toMatch(/^pass/)

  const www = await serve({
    '/llms.txt': redirect('/v2/llms.txt'),
    '/v2/llms.txt': text('# A\n[a](a.md)'),
    '/v2/a.md': text('a'),
  })
  const apex = await serve({ '/': redirect(www.url), '*': echo((path) => redirect(www.url + path)) })
  const moved = await examine(apex, 'real-404 llms-links no-js', { links: { api: www.url } })
  expect(verdicts(moved)).toEqual(['pass', 'pass', 'pass'])
  expect(moved['llms-links'].evidence[0].url).toBe(`${www.url}/v2/a.md`)
})

test('trap 4: a bot wall fails no-wall and leaves the rest unknown, and a widget is no wall', async () => {
  const interstitial = '<!doctype html><title>Just a moment...</title>Checking your browser'
  const walls = [
    ...[200, 403, 429, 503].map((code) => html(interstitial, {}, code)),
    html(page('a'), { 'cf-mitigated': 'challenge' }),
  ]
  for (const blockedBy of walls) {
    const site = await serve({ '/': blockedBy, '*': blockedBy })
    expect(verdicts(await examine(site, 'robots llms-txt no-js no-wall'))).toEqual([
      'unknown',
      'unknown',
      'unknown',
      'fail',
    ])
    expect(new Set(site.requests.map(({ headers }) => headers['user-agent'])).size).toBe(1)
  }
  const linking = { '/llms.txt': text('# A\n[a](/a)') }
  for (const blockedBy of [html(interstitial, {}, 405), status(202, { 'x-amzn-waf-action': 'challenge' })]) {
    expect(await judge('llms-links', { ...linking, '/a': blockedBy })).toMatch(/^unknown.*bot challenge/)
  }
  const widgets = '<script src="/cdn-cgi/challenge-platform/a.js"></script><div class="g-recaptcha cf-turnstile"></div>'
  expect(await judge('no-wall', { '/': html(page('a', widgets)) })).toMatch(/^pass/)
  expect(await judge('no-wall', { '/': html(page('captchas', 'It says: verify you are human.')) })).toMatch(/^pass/)
})

test('trap 5: files are found on the docs host, under the docs path and on the API host', async () => {
  const docs = await serve({ '/docs': html(page('docs')), '/docs/llms.txt': text(LLMS), [CARD]: json(card()) })
  const api = await serve({ '/v1/openapi.json': json(openApi()) })
  const found = await examine(await serve(), 'llms-txt operation-ids mcp-card', {
    links: { docs: `${docs.url}/docs`, api: `${api.url}/v1` },
  })
  expect(verdicts(found)).toEqual(['pass', 'pass', 'pass'])
})

test('trap 6: unrelated headers earn nothing', async () => {
  for (const vary of ['Accept-Encoding', 'Accept']) {
    expect(await judge('md-negotiation', { '/': html(page('a'), { vary }) })).toMatch(/^fail.*text\/html/)
  }
  const linking = (link) => judge('link-relations', { '/': html(page('a'), { link }), '/a': text('a') })
  expect(await linking('</a>; rel=preload; as=style, </a>; rel=alternate; type="application/rss+xml"')).toMatch(/^fail/)
  expect(await linking('</gone>; rel=describedby')).toMatch(/^fail.*404/)
  expect(await linking('</a>; rel="alternate"; type="text/markdown"')).toMatch(/^pass/)
  expect(await judge('link-relations', { '/': html('<link rel=describedby href=a>'), '/a': text('a') })).toMatch(
    /^pass/,
  )
})

test.for([
  [
    'a named group replaces *',
    text('User-agent: *\nAllow: /\n\nUser-agent: Claude-User\nDisallow: /'),
    /^fail.* to Claude-User\.$/,
  ],
  ['the longest rule wins', text('User-agent: *\nDisallow: /\nAllow: /docs'), /^pass/],
  ['Allow wins a tie', text('User-agent: *\nDisallow: /docs\nAllow: /docs'), /^pass/],
  ['a folder rule covers the docs', text('User-agent: *\nDisallow: /docs/'), /^fail/],
  ['an empty Disallow permits all', text('User-agent: *\nDisallow:'), /^pass/],
  ['a 4xx permits all', status(403), /^pass/],
  ['a 5xx forbids all', status(500), /^fail/],
  ['training crawlers are not agents', text('User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /'), /^pass/],
])('trap 7: in robots.txt, %s', async ([, robots, expected]) => {
  const site = await serve({ '/docs': html(page('docs')), '/robots.txt': robots })
  const { verdict, reason } = (await examine(site, 'robots', { links: { docs: `${site.url}/docs` } })).robots
  expect(`${verdict}: ${reason}`).toMatch(expected)
})

test("trap 8: OAuth's well-known segment goes before a tenant, and OpenID's after", async () => {
  const oauth = async (path, { server = {}, resource = '/v1' } = {}) => {
    const site = await serve()
    const issuer = `${site.url}/tenant`
    site.routes['/.well-known/oauth-protected-resource/v1'] = json({
      resource: site.url + resource,
      authorization_servers: [issuer],
    })
    site.routes[path] = json({ ...issuerMetadata(issuer), ...server })
    return verdicts(
      await examine(site, 'oauth-resource oauth-server', { links: { api: `${site.url}/v1`, oauth: true } }),
    ).join()
  }
  const right = '/.well-known/oauth-authorization-server/tenant'
  expect(await oauth(right)).toBe('pass,pass')
  expect(await oauth('/tenant/.well-known/openid-configuration')).toBe('pass,pass')
  expect(await oauth('/tenant/.well-known/oauth-authorization-server')).toBe('pass,fail')
  expect(await oauth(right, { server: { issuer: 'another' } })).toBe('pass,fail')
  expect(await oauth(right, { server: { token_endpoint: undefined } })).toBe('pass,fail')
  expect(await oauth(right, { resource: '/v2' })).toBe('fail,fail')
})

test("trap 9: a template's OpenAPI file and a docs-search server are not the product", async () => {
  const sample = { '/openapi.json': json(openApi({ info: { title: 'OpenAPI Plant Store', version: '1' } })) }
  expect(await judge('openapi', sample)).toMatch(/^fail.*"OpenAPI Plant Store", servers: \/v1/)
  expect(await judge('openapi', { ...sample, '/swagger.json': json(openApi()) })).toMatch(
    /^pass.*"Acme API", servers: \/v1/,
  )
  const live = (...tools) => judge('mcp-live', { [CARD]: json(card()), '/mcp': mcpServer(tools) })
  const search = tool('SearchAcme', 'Search across the Acme knowledge base')
  expect(await live(search, tool('query_docs_filesystem'))).toMatch(/^fail.*only searches the docs, with SearchAcme/)
  expect(await live(search, tool('create_sandbox', 'See the docs.'))).toMatch(/^pass.*SearchAcme, create_sandbox/)
})

test('trap 10: MCP is judged by listing its tools, whatever a GET gives', async () => {
  const stream = (_request, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n\n')
  for (const onGet of [status(405), stream]) {
    const methods = []
    const site = await serve({
      '/llms.txt': text('# A\n[MCP](/mcp)'),
      '/mcp': mcpServer([tool('run')], { onGet, methods }),
    })
    expect(verdicts(await examine(site, 'llms-links mcp-live'))).toEqual(['pass', 'pass'])
    expect(methods.filter((method) => method.startsWith('tools/'))).toEqual(['tools/list'])
  }
  const live = (server) => judge('mcp-live', { [CARD]: json({ ...card(), tools: [tool('run')] }), '/mcp': server })
  expect(await live(mcpServer([]))).toMatch(/^fail.*no tools/)
  expect(await live(mcpServer([{ name: 'run' }]))).toMatch(/^fail.*inputSchema/)
  const moved = { [CARD]: json(card()), '/mcp': status(307, { location: '/mcp/' }), '/mcp/': mcpServer([tool('run')]) }
  expect(await judge('mcp-live', moved)).toMatch(/^pass/)
  expect(await live(status(503))).toMatch(/^unknown/)
  expect(await live(status(401))).toMatch(/^fail.*resource metadata/)

  const guarded = await serve({
    [CARD]: json(card()),
    '/mcp': status(401, { 'www-authenticate': 'Bearer resource_metadata="/r"' }),
  })
  guarded.routes['/r'] = json({ resource: `${guarded.url}/mcp` })
  expect((await examine(guarded, 'mcp-live'))['mcp-live']).toMatchObject({
    verdict: 'pass',
    reason: expect.stringContaining('protected'),
  })
})

test('trap 11: old and new drafts both pass, and the reason says which', async () => {
  const older = { serverInfo: { name: 'acme' }, transport: { type: 'streamable-http', endpoint: '/mcp' } }
  const catalog = (entry) => json({ entries: [{ ...ardEntry, ...entry }] })
  expect(await judge('mcp-card', { [CARD]: json(older) })).toMatch(/^pass.*server-card.json.*older shape/)
  const beside = { '/llms.txt': text('# A\n[MCP](/v1/mcp)'), '/v1/mcp/server-card': json(card()) }
  expect(await judge('mcp-card', beside)).toMatch(/^pass.*v1\/mcp\/server-card.*current shape/)
  expect(await judge('mcp-card', { '/.well-known/ard.json': catalog({ data: card() }) })).toMatch(/^pass.*ard.json/)
  const old = catalog({ identifier: 'urn:ai:acme.test:api', url: '/a' })
  expect(await judge('ard', { '/.well-known/ai-catalog.json': old })).toMatch(/^pass.*ai-catalog.json.*urn:ai:/)
  expect(await judge('ard', { '/robots.txt': text('Agentmap: /a'), '/a': catalog({ url: '/b' }) })).toMatch(
    /^pass.*urn:air:/,
  )
  expect(await judge('ard', { '/.well-known/ard.json': catalog({ url: '/a', data: {} }) })).toMatch(/^fail.*not both/)
})

test("trap 12: on a shared host, only the product's own pages and deepest llms.txt count", async () => {
  const site = await serve({
    '/llms.txt': text('# Everything\n[a](/docs/hosting) [b](/docs/box-office) [c](/docs/box/files.md)'),
    '/docs/box': html(page('box'), { link: '</llms.txt>; rel=describedby' }),
    '/docs/box/files': html(page('files')),
    '/docs/box/files.md': markdown(pageMarkdown('files')),
    '/docs/hosting': html('<div id="root"></div>'),
    '/docs/box-office': html('<div id="root"></div>'),
  })
  const links = { docs: `${site.url}/docs/box` }
  const { verdict, evidence } = (await examine(site, 'no-js', { links }))['no-js']
  expect([verdict, ...evidence.map(({ url }) => url)]).toEqual(['pass', links.docs, `${links.docs}/files`])
  site.routes['/docs/box/llms.txt'] = text(LLMS)
  expect((await examine(site, 'llms-txt', { links }))['llms-txt'].evidence[0].url).toBe(`${links.docs}/llms.txt`)
})
