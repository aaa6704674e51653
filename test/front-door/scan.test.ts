import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createSecureServer } from 'node:http2'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { CHECKS } from '../../suites/front-door/checks/index.ts'
import { scanSchema } from '../../suites/front-door/document.ts'
import { describeScan } from '../../suites/front-door/report/terminal.ts'
import { scan } from '../../suites/front-door/scan.ts'
import { gradeOf, SCORE_VERSION, scoreOf, whyBelowMinimum } from '../../suites/front-door/score.ts'
import { lacksProgram } from '../support/programs.ts'
import { REPO, scratch } from '../support/project.ts'
import { completeRoutes } from './complete.ts'
import {
  answer,
  examine,
  html,
  json,
  judge,
  markdown,
  openApi,
  page,
  pageMarkdown,
  prose,
  redirect,
  router,
  serve,
  status,
  text,
} from './sites.ts'

const scored = ({ findings }) => findings.filter(({ weight }) => weight > 0)
const idsOf = (findings, wanted) => findings.filter(({ verdict }) => verdict === wanted).map(({ id }) => id)

async function secureSite(create = createSecureServer) {
  const cwd = scratch()
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test -keyout key -out cert'
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd, stdio: 'ignore' })
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name), 'utf8'))
  const site = router()
  const server = create({ key, cert, allowHTTP1: true }, site.handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { ...site, url: `https://127.0.0.1:${server.address().port}`, ca: cert }
}

test.skipIf(lacksProgram('openssl'))('a complete site scores full marks, and is asked politely', async () => {
  const { url, routes, requests, ca } = await secureSite()
  const methods = []
  Object.assign(routes, completeRoutes(url, methods))
  const plain = await serve({ '/': redirect(`${url}/`) })
  const result = scanSchema.parse(
    await scan({ site: plain.url, docs: `${url}/docs`, api: `${url}/v1`, oauth: true }, { ca }),
  )

  const ours = result.findings
  expect(ours.filter(({ verdict, evidence }) => verdict !== 'pass' || evidence.length === 0)).toEqual([])
  expect(result.score).toEqual({ low: 100, high: 100, grade: 'A' })
  expect(ours[0].evidence[0]).toMatchObject({
    url: plain.url,
    redirects: [`${url}/`],
    status: 200,
    contentType: 'text/html',
  })

  const documents = requests.filter(({ path }) => !path.endsWith('/mcp'))
  expect(requests.length).toBeLessThan(100)
  expect(methods.filter((method) => /^(tools|prompts|resources)/.test(method))).toEqual([
    'tools/list',
    'prompts/list',
    'resources/list',
  ])
  expect(new Set(documents.map(({ method }) => method))).toEqual(new Set(['GET']))
  expect(new Set(documents.map(({ path, headers }) => `${path} ${headers.accept}`)).size).toBe(documents.length)
  expect(requests.filter(({ headers }) => !headers['user-agent'].startsWith('vitest-sandbox-bench'))).toEqual([])
})

test.skipIf(lacksProgram('openssl'))('a certificate that is not trusted fails https, and gives no score', async () => {
  const { url, requests } = await secureSite()
  const { score, findings } = await scan({ site: url, docs: url })
  expect(findings[0]).toMatchObject({
    id: 'https',
    verdict: 'fail',
    reason: expect.stringContaining('no valid certificate'),
  })
  expect({ score, requests }).toEqual({ score: undefined, requests: [] })
})

test.skipIf(lacksProgram('openssl'))('a site that speaks only HTTP/1.1 over TLS fails http2', async () => {
  const site = await secureSite(createServer)
  site.routes['/'] = html(page('home'))
  expect((await examine(site, 'http2', { ca: site.ca })).http2).toMatchObject({
    verdict: 'fail',
    reason: expect.stringContaining('chose http/1.1'),
  })
})

test('an empty site earns only its 404s and its lack of robots rules', async () => {
  const { url } = await serve({ '/': status(404) })
  const result = await scan({ site: url, docs: url })
  expect(idsOf(result.findings, 'pass')).toEqual(['real-404', 'robots'])
  expect(idsOf(scored(result), 'not-applicable')).toEqual(['oauth-resource', 'oauth-server'])
  expect(result.score).toEqual({ low: 13, high: 13, grade: 'F' })
})

test('a site that is down has no grade, and meets no minimum', async () => {
  const { url } = await serve({ '/': status(503) })
  const result = await scan({ site: url, docs: url })
  expect(result.score).toBeUndefined()
  expect(idsOf(result.findings, 'fail')).toEqual([])
  expect(whyBelowMinimum(result, 0)).toMatch(/unreachable/)
})

test('the score is a range over the applicable weight, graded by its low end', () => {
  const findings = Object.entries({ pass: 5, unknown: 3, fail: 2, 'not-applicable': 7 }).map(([verdict, weight]) => ({
    verdict,
    weight,
  }))
  const score = scoreOf([...findings, { verdict: 'fail', weight: 0 }])
  expect(score).toEqual({ low: 50, high: 80, grade: 'D' })
  expect([50, 51].map((least) => whyBelowMinimum({ links: { site: 'S' }, score }, least))).toEqual([
    undefined,
    expect.stringMatching(/scores 50, below/),
  ])
  expect([90, 89, 75, 74, 60, 59, 40, 39].map(gradeOf).join('')).toBe('ABBCCDDF')
})

test('the docs give the weights of this version of the score', () => {
  const docs = readFileSync(join(REPO, 'docs/front-door.md'), 'utf8')
  const documented = [...docs.matchAll(/^\| `([\w-]+)` \| ([1-9]) \|/gm)].map(([, id, weight]) => [id, Number(weight)])
  expect(scored({ findings: CHECKS }).map(({ id, weight }) => [id, weight])).toEqual(documented)
  expect(docs).toContain(`version ${SCORE_VERSION}`)
  expect(new Set(CHECKS.map(({ id }) => id)).size).toBe(CHECKS.length)
})

test("a site's text cannot act on the terminal", async () => {
  const { url } = await serve({ '/.well-known/agent-card.json': json({ name: '\x1b[2Ja\nb\u202e', skills: [{}] }) })
  const result = await scan(
    { site: url, docs: url },
    { checks: CHECKS.filter(({ id }) => /^(a2a-card|robots)$/.test(id)) },
  )
  expect(describeScan(result)).toContain('describes " [2Ja b "')
})

const llms = (body) => ({ '/llms.txt': text(body) })
const spec = (changes, operation) => ({ '/openapi.json': json(openApi(changes, operation)) })
const yaml =
  'openapi: 3.0.3\ninfo: {title: Y, version: "1"}\npaths:\n  /a:\n    get:\n      responses: {200: {description: ok}}'
const repeated = { ...openApi().paths, '/again': openApi().paths['/sandboxes'] }

test.for([
  ['llms-txt', llms('Acme\n[a](/a)'), /^fail.*H1/],
  ['llms-txt', llms('# Acme'), /^fail.*no link/],
  ['llms-txt', { '/llms.txt': status(500) }, /^unknown.*500/],
  ['llms-links', llms('# A\n[a](/gone)'), /^fail.*gone gave 404/],
  ['llms-links', { ...llms('# A\nBase URL: /v2\n[a](a.md)'), '/v2/a.md': markdown('# A') }, /^pass/],
  ['llms-size', llms('#'.repeat(49_999)), /^pass/],
  ['llms-size', llms('#'.repeat(100_000)), /^unknown/],
  ['llms-size', llms('#'.repeat(100_001)), /^fail/],
  ['sitemap', { '/sitemap.xml': text('<urlset></urlset>') }, /^fail.*no loc/],
  [
    'sitemap',
    { '/sitemap.xml': answer('application/gzip', gzipSync('<urlset><url><loc>/a</loc></url></urlset>')) },
    /^pass/,
  ],
  ['no-wall', { '/': status(401) }, /^fail/],
  ['page-size', { '/': html(page('a', 'word '.repeat(21_000))) }, /^fail.*over 100,000/],
  ['md-url', { '/index.md': markdown(pageMarkdown('other')) }, /^fail.*another page/],
  ['md-quality', { '/index.md': markdown(`${pageMarkdown('home')}\n\`\`\`\`js\n\`\`\``) }, /^fail.*fence/],
  ['md-quality', { '/index.md': markdown(`# About home\n${prose('home').slice(0, 99)}`) }, /^fail.*% of the page/],
  [
    'api-catalog',
    { '/.well-known/api-catalog': json({ linkset: [{ item: [{ href: '/' }] }] }) },
    /^fail.*not application\/linkset/,
  ],
  ['openapi', { '/openapi.yaml': text(yaml) }, /^pass/],
  ['openapi', spec({ info: {} }), /^fail.*does not validate/],
  ['openapi', spec({ components: { ...openApi().components, schemas: {} } }), /^fail.*does not validate.*Node/],
  ['openapi', spec({ paths: {} }), /^fail.*no operation/],
  ['operation-ids', spec({ paths: repeated }), /^fail.*shares the id create/],
  ['api-schemas', spec({}, { responses: { 200: { description: '' } } }), /^fail.*4xx/],
  ['api-schemas', spec({}, { requestBody: { content: { 'application/json': {} } } }), /^fail.*POST \/sandboxes body/],
  ['api-retry', spec({}, { parameters: [] }), /^fail.*Idempotency-Key: no; a 429 reply: yes/],
  ['auth-declared', spec({}, { security: [] }), /^fail.*no operation uses/],
  ['skills', { '/.well-known/agent-skills/index.json': json({ skills: [{ name: 'a' }] }) }, /^fail.*SKILL.md gave 404/],
])('%s: case %$', async ([id, routes, expected]) => expect(await judge(id, routes)).toMatch(expected))
