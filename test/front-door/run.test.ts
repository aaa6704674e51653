import { expect, test } from 'vitest'
import { scanSchema } from '../../suites/front-door/document.ts'
import { project } from '../support/project.ts'
import { serve, status, text } from './sites.ts'

const provider = (links) =>
  `export default { env: ['ACME_API_KEY'], links: ${JSON.stringify(links)}, connect() { throw new Error('connected') } }`

const LLMS = { '/llms.txt': text('# Acme\n[Home](/)') }

async function bench(frontDoor, providers = '') {
  const { url } = await serve(LLMS)
  return project({
    providers: `custom({ name: 'acme', module: './acme.ts' }), ${providers}`,
    options: { suites: ['front-door'], frontDoor },
    files: { 'acme.ts': provider({ site: url, docs: url }) },
  }).bench(['front-door', '--reporter=verbose'])
}

test('a provider without its key is scanned, and a low score is a finding', async () => {
  const { code, output, provider, metric } = await bench({}, 'local()')
  expect(code, output).toBe(0)
  const { frontDoor, tests } = provider('acme')
  expect(frontDoor.findings.find(({ id }) => id === 'openapi').verdict).toBe('fail')
  expect(output).toMatch(/openapi FAIL: Found no OpenAPI document.*\n.*openapi.json 404/)
  expect(output).toMatch(/oauth-server n\/a: .*OAuth/)
  expect(tests).toMatchObject([{ name: 'scores the front door', outcome: 'passed' }])
  expect(metric('front-door.score', 'acme')).toMatchObject({
    internet: true,
    failures: 0,
    workload: { version: frontDoor.version },
    stats: { p50: frontDoor.score.low },
  })
  expect(provider('local').tests).toMatchObject([
    { outcome: 'skipped', reason: expect.stringContaining('no site to scan') },
  ])
})

test('a missed minimum and an unreachable site each fail the test, and keep the findings', async () => {
  const { url } = await serve({ '/': status(503) })
  const { code, provider } = await bench(
    { minimum: 90, links: { down: { site: url, docs: url } } },
    `custom({ name: 'down', module: './acme.ts' })`,
  )
  const { tests, frontDoor } = provider('acme')
  expect(provider('down')).toMatchObject({
    tests: [{ outcome: 'failed', reason: expect.stringMatching(/unreachable, so it has no score.*503/) }],
    frontDoor: { links: { site: url } },
  })
  expect(code).toBe(1)
  expect(tests.filter(({ outcome }) => outcome === 'failed')).toMatchObject([
    { reason: expect.stringContaining(`scores ${frontDoor.score.low}, below the minimum of 90`) },
  ])
})

test('the command scans any address, and its exit code says how it went', async () => {
  const [{ url }, down] = [await serve(LLMS), await serve({ '/': status(503) })]
  const { cli } = project()
  const [plain, missed, unreachable, ...bad] = await Promise.all(
    [[url], [url, '--json', '--oauth', '--minimum', '90'], [down.url], ['acme'], [url, '--minimum', '101']].map(
      (args) => cli(['scan', ...args]),
    ),
  )
  expect([plain, missed, unreachable, ...bad].map(({ code }) => code)).toEqual([0, 1, 1, 2, 2])
  expect(plain.stdout).toMatch(/pass +llms-txt +3 [\s\S]*Front Door Score \(version 1\): 45 of 100, grade D/)
  expect(scanSchema.parse(JSON.parse(missed.stdout)).score.low).toBe(43)
  expect(missed.stderr).toContain('below the minimum of 90')
  expect(unreachable.stdout).toMatch(/unreachable.*gave 503/)
  expect(bad.map(({ stderr }) => stderr)).toEqual([
    expect.stringContaining('must start with https://'),
    expect.stringContaining('0 to 100'),
  ])
})
