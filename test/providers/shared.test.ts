import { Socket } from 'node:net'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { execFramed } from '../../providers/kit/framed-exec.ts'
import { OUTPUT_LIMIT_BYTES } from '../../providers/kit/output.ts'
import { rest } from '../../providers/kit/rest.ts'
import { keysOf } from '../../providers/secrets.ts'
import { Faults } from '../../rehearsal/faults.ts'
import { serve } from '../../rehearsal/http.ts'
import { LocalSandboxes } from '../../rehearsal/local-sandboxes.ts'
import { runWithOutputFiles } from '../../rehearsal/output-files.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { call } from '../support/stand-in.ts'

async function find(reply) {
  const routes = [{ on: 'GET /one', handle: () => reply }]
  const { url, close } = await serve({ routes, faults: new Faults(), errorBody: () => ({}) })
  onTestFinished(close)
  return rest({ base: url, headers: {}, isNotFound: ({ code }) => code === 'not_found' }).find(
    'GET /one',
    call({ reply: z.unknown() }),
  )
}

test("a 404 means absent only if its body is the vendor's own", async () => {
  expect(await find({ status: 404, body: '{"code":"not_found"}' })).toBeUndefined()
  for (const body of ['', '<html>', 'null', '404', '[]', '"gone"', '{}']) {
    await expect(find({ status: 404, body })).rejects.toThrow('HTTP 404')
  }
})

test('a REST call connects through the method that the loopback guard replaces', async () => {
  const connect = vi.spyOn(Socket.prototype, 'connect')
  onTestFinished(() => connect.mockRestore())
  await find({ json: {} })
  expect(connect.mock.calls.flat(2)).toContainEqual(expect.objectContaining({ host: '127.0.0.1' }))
})

test("a key file's path is no key", () => {
  const env = { ACME_TOKEN_FILE: '/home/user/token.json', ACME_TOKEN: 'made-up-token' }
  expect(keysOf({ definition: { env: [Object.keys(env)] }, env, options: {} })).toEqual(['made-up-token'])
})

async function startGuest() {
  const localSandboxes = await LocalSandboxes.open(new Faults())
  onTestFinished(() => localSandboxes.close())
  return { localSandboxes, id: await localSandboxes.create() }
}

describe.skipIf(lacksNamespaces())('in a guest', () => {
  test.for([false, true])('a framed timeout ends the process (the shell leads a group: %s)', async (leader) => {
    const { localSandboxes, id } = await startGuest()
    const send = async (line) => (await runWithOutputFiles(localSandboxes, id, ['sh', '-c', line], { leader })).stdout
    const output = await execFramed(send, 'sleep 987 & echo so far; wait', call({ timeoutMs: 300 }))
    expect(output).toMatchObject({ exitCode: null, timedOut: true, stdout: 'so far\n' })
    expect((await localSandboxes.exec(id, "grep -lsxz '98[7]' /proc/[0-9]*/cmdline")).stdout).toBe('')
  })

  test('spooled output takes one exec if it is small, arrives whole if it is large, and leaves no file', async () => {
    const { localSandboxes, id } = await startGuest()
    const exec = vi.spyOn(localSandboxes, 'exec')
    const small = await runWithOutputFiles(localSandboxes, id, ['sh'], {
      input: 'echo out; echo err >&2; exit 3',
      leader: true,
    })
    expect([small, exec.mock.calls.length]).toEqual([{ exitCode: 3, stdout: 'out\n', stderr: 'err\n' }, 1])
    const large = await runWithOutputFiles(localSandboxes, id, ['head', '-c', `${OUTPUT_LIMIT_BYTES + 1}`, '/dev/zero'])
    expect(large.stdout.length).toBe(OUTPUT_LIMIT_BYTES + 1)
    expect((await localSandboxes.exec(id, 'ls -A /tmp')).stdout).not.toContain('.spool')
  })
})
