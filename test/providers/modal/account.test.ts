import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { modal } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { openClient } from '../../../providers/modal/client.ts'
import { accountOf } from '../../../providers/modal/options.ts'
import { whyNotReady } from '../../../providers/readiness.ts'
import { REPO, scratch, startNode } from '../../support/project.ts'
import { call, rehearse, standInFor } from '../../support/stand-in.ts'

test('the client has the intended address before its first call, whatever process.env says', async () => {
  const [intended, other] = [await standInFor(modal()), await standInFor(modal())]
  const noise = { ...other.env, MODAL_ENVIRONMENT: 'other', MODAL_SANDBOX_V2: '0', MODAL_OAUTH_CLIENT_ID: 'other' }
  for (const [name, value] of Object.entries(noise)) vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())

  const [first, second] = [intended, other].map(({ env }) => openClient(accountOf(env), false))
  onTestFinished(() => [first, second].map((client) => client.close()))
  expect(first.sdk.profile).toMatchObject({ serverUrl: intended.env.MODAL_SERVER_URL, sandboxV2: true })
  expect(second.sdk.profile.serverUrl).toBe(other.env.MODAL_SERVER_URL)
  expect(process.env).toMatchObject(noise)
  expect(intended.requests).toEqual([])

  await first.sdk.apps.fromName('app', { createIfMissing: true })
  expect(intended.requests.at(-1).request).toMatchObject({ name: 'app', environment: '' })
  expect(other.requests).toEqual([])
})

test('a process ignores ~/.modal.toml, and exits after close even with a call hanging', async () => {
  const [standIn, other] = [await standInFor(modal()), await standInFor(modal())]
  const home = scratch()
  const profile = `server_url = "${other.env.MODAL_SERVER_URL}"\nenvironment = "private"\nimage_builder_version = "1"`
  writeFileSync(join(home, '.modal.toml'), `[mine]\nactive = true\n${profile}\n`)
  standIn.faults.inject('exec', 'hang')
  const script = `const { default: provider } = await import(${JSON.stringify(join(REPO, 'providers/modal/provider.ts'))})
const connection = await provider.connect(provider.options.parse({}), process.env, { dedicated: false })
const { signal } = new AbortController()
const { id } = await connection.create({ name: 'a', labels: {}, ports: [], network: true, ttlMs: 60000, signal })
connection.exec(id, 'true', { timeoutMs: 600000, signal }).catch((error) => console.log(error.message))
process.once('SIGUSR2', () => connection.close())`
  const { child, done } = startNode(['--input-type=module', '-e', script], {
    cwd: home,
    env: { ...standIn.env, HOME: home },
  })
  await expect.poll(() => standIn.faults.calls('exec'), { timeout: 60_000 }).toBe(1)
  child.kill('SIGUSR2')
  expect(await done).toMatchObject({ code: 0, output: 'The connection to Modal is closed\n' })
  expect(JSON.stringify(standIn.requests)).not.toContain('private')
  expect(other.requests).toEqual([])
})

test.each([
  [{ MODAL_TOKEN_ID: 'wk-abc123' }, /MODAL_TOKEN_ID is a proxy token \(wk-\).*API token \(ak-\)/],
  [{ MODAL_TOKEN_SECRET: 'ws-abc123' }, /MODAL_TOKEN_SECRET belongs to a proxy token/],
  [{ MODAL_TOKEN_ID: 'as-abc123' }, /swapped/],
  [{ MODAL_TOKEN_SECRET: '' }, /MODAL_TOKEN_SECRET is not set/],
  [{ MODAL_SERVER_URL: 'abc123' }, /MODAL_SERVER_URL must have the form/],
])('%o is named before any request', async (wrong, words) => {
  const standIn = await standInFor(modal())
  const provider = await loadProvider(modal(), '/')
  expect(await whyNotReady({ ...provider, env: standIn.env })).toBeUndefined()
  const reason = await whyNotReady({ ...provider, env: { ...standIn.env, ...wrong } })
  expect(reason).toMatch(words)
  expect(reason).not.toContain('abc123')
  expect(standIn.requests).toEqual([])
})

test('a wrong secret is an authentication error', async () => {
  const { connection } = await rehearse(modal(), { MODAL_TOKEN_SECRET: 'as-wrong' })
  await expect(connection.list({}, call())).rejects.toMatchObject({ kind: 'authentication', transient: false })
})

test('"not found" about the token never reads as a sandbox that is gone', async () => {
  const { connection, standIn } = await rehearse(modal())
  standIn.refuseNext('AuthTokenGet', 5, 'No such token')
  await expect(connection.state('sb-1', call())).rejects.toMatchObject({ kind: 'authentication' })
})

test("a token in the server's words is redacted", async () => {
  const { connection, standIn } = await rehearse(modal())
  standIn.refuseNext('SandboxWaitV2', 3, `Bad ${standIn.env.MODAL_TOKEN_SECRET} eyJhbGc.eyJleHA.c2ln`)
  const error = await connection.state('sb-1', call()).catch((thrown) => thrown)
  expect([error.message, error.cause]).toEqual([
    'gRPC INVALID_ARGUMENT: Bad [redacted] [redacted], from SandboxWaitV2',
    undefined,
  ])
})

test('an unknown option or runtime is refused', async () => {
  await expect(loadProvider(modal({ runtime: 'runc' }), '/')).rejects.toThrow(/runtime/)
  await expect(loadProvider(modal({ gpu: 'T4' }), '/')).rejects.toThrow(/gpu/)
})
