import { expect, onTestFinished, test, vi } from 'vitest'
import { vercel } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { whyNotReady } from '../../../providers/readiness.ts'
import { accessOf, ORIGIN_VARIABLE } from '../../../providers/vercel/access.ts'
import definition from '../../../providers/vercel/provider.ts'
import { openTransport } from '../../../providers/vercel/transport.ts'
import { call } from '../../support/stand-in.ts'
import { connectTo, start } from './support.ts'

const NO_TOKEN_SET = { VERCEL_TOKEN: '', VERCEL_TEAM_ID: '', VERCEL_PROJECT_ID: '' }

function oidcToken(secondsLeft) {
  const claims = { owner_id: 'team_standin', project_id: 'prj_standin', exp: Date.now() / 1000 + secondsLeft }
  return `header.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`
}

test('names the variables that are missing, and what is wrong with the others, without quoting them', async () => {
  const provider = await loadProvider(vercel(), '/')
  const why = (env) => whyNotReady({ ...provider, env })
  const set = { VERCEL_TOKEN: 'secret', VERCEL_TEAM_ID: 't', VERCEL_PROJECT_ID: 'p' }
  expect(await why({})).toMatch(/VERCEL_TOKEN, VERCEL_TEAM_ID, and VERCEL_PROJECT_ID .*VERCEL_OIDC_TOKEN.*REHEARSE=1/)
  expect(await why({ ...set, VERCEL_TEAM_ID: ' ' })).toMatch(/^vercel: VERCEL_TEAM_ID is not set/)
  expect(await why(set)).toBeUndefined()
  expect(await why({ VERCEL_OIDC_TOKEN: oidcToken(3600) })).toBeUndefined()
  expect(await why({ VERCEL_OIDC_TOKEN: oidcToken(-1) })).toContain('has expired')
  expect(await why({ ...set, [ORIGIN_VARIABLE]: 'nonsense' })).toContain('must be a loopback URL')
  for (const env of [{ VERCEL_OIDC_TOKEN: 'secret' }, { ...set, VERCEL_TOKEN: 'secret\nsecret' }]) {
    expect(await why(env)).toMatch(/^vercel: VERCEL_\w*TOKEN (is not an OIDC token|holds a space)/)
    expect(await why(env)).not.toContain('secret')
  }
  await expect(loadProvider(vercel({ runtime: 'node24' }), '/')).rejects.toThrow('runtime')
})

test('does not connect without credentials in its own env, so the SDK is never left to find some', async () => {
  const { standIn } = await start()
  onTestFinished(() => vi.unstubAllEnvs())
  for (const [name, value] of Object.entries(standIn.env)) vi.stubEnv(name, value)
  await expect(definition.connect({}, { ...standIn.env, ...NO_TOKEN_SET })).rejects.toThrow('VERCEL_PROJECT_ID')
  expect(standIn.requests).toEqual([])
})

test('sends an OIDC token near its expiry as it is, and nothing from the environment', async () => {
  const { standIn } = await start()
  const token = oidcToken(60)
  standIn.tokens.add(token)
  onTestFinished(() => vi.unstubAllEnvs())
  vi.stubEnv('VERCEL_OIDC_TOKEN', oidcToken(3600))
  // The SDK looks for an agent once, at its first request, which is this test's.
  vi.stubEnv('AI_AGENT', 'some-agent')
  const connection = await connectTo(standIn, { ...NO_TOKEN_SET, VERCEL_OIDC_TOKEN: token })
  expect(await connection.list({}, call())).toEqual([])
  expect(standIn.requests.map(({ userAgent }) => userAgent)).toEqual([expect.stringMatching(/\/[\d.]+ \(Node/)])
})

test('refuses an origin other than the one that it rewrites', async () => {
  const { standIn } = await start()
  const { scope, close } = openTransport(accessOf(standIn.env))
  onTestFinished(close)
  await expect(scope.fetch(`${standIn.env[ORIGIN_VARIABLE]}/v2/sandboxes`)).rejects.toThrow(
    'it expects requests to go to',
  )
  expect(standIn.requests).toEqual([])
})

test('a wrong token, team or project is an authentication error, and never a sandbox that is gone', async () => {
  const { standIn, create } = await start()
  const id = await create()
  for (const name of Object.keys(NO_TOKEN_SET)) {
    const connection = await connectTo(standIn, { [name]: 'wrong' })
    for (const method of ['state', 'destroy']) {
      await expect(connection[method](id, call())).rejects.toMatchObject({ kind: 'authentication', transient: false })
    }
  }
  expect(standIn.remaining()).toEqual([id])
})
