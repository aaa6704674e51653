import { expect, onTestFinished, test, vi } from 'vitest'
import { modal } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { Workspace } from '../../../providers/modal/stand-in/workspace.ts'
import { COMMON_SIZE, HOUR_MS } from '../../../providers/quota.ts'
import { expectAnyPath } from '../../support/files.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { call, createRequest, rehearse } from '../../support/stand-in.ts'

async function start(plan) {
  const rehearsal = await rehearse(modal(), {}, plan)
  rehearsal.standIn.behaviour.delayMs = 0
  return rehearsal
}

test("starter gives the common size with limits, and refuses a create over its rate with the vendor's wait", async () => {
  expect(await loadProvider(modal(), '/')).toMatchObject({ plan: 'starter', quota: { live: 100 } })
  const { connection, standIn } = await start('starter')
  standIn.limits.quota.rates = [{ creates: 1, perMs: HOUR_MS }]
  await connection.create(createRequest({ size: COMMON_SIZE }))
  const { resources } = standIn.requests.at(-1).request.definition
  expect(resources).toEqual({ cpu: 2000, cpuLimit: 2000, memory: 4096, memoryLimit: 4096 })
  const error = await connection.create(createRequest()).catch((error) => error)
  expect(error).toMatchObject({ kind: 'rate-limit', message: expect.stringMatching(/SandboxCreateV2.*`plan`/) })
  expect(error.retryAfterMs).toBeGreaterThan(HOUR_MS / 2)
  expect([standIn.faults.calls('create'), standIn.limits.refusals.length]).toEqual([2, 1])
})

test('a plain command is sent bare, and its stderr is read only if it fails', async () => {
  const { connection, standIn } = await start()
  const { id } = await connection.create(createRequest())
  standIn.requests.length = 0
  expect(await connection.exec(id, 'echo 1', call({ plain: true }))).toEqual({ exitCode: 0, stdout: '1\n', stderr: '' })
  expect(standIn.requests[0].request.argv).toEqual(['sh', '-c', 'echo 1'])
  expect(standIn.requests.map(({ method }) => method).sort()).toEqual([
    'TaskExecStart',
    'TaskExecStdioRead',
    'TaskExecWait',
  ])
  expect(await connection.exec(id, 'echo no >&2; exit 3', call({ plain: true }))).toMatchObject({
    exitCode: 3,
    stderr: 'no\n',
  })
})

test('a reply that names no sandbox is shown with its call, and without its token', async () => {
  const { connection } = await start()
  const spy = vi.spyOn(Workspace.prototype, 'start').mockReturnValue({ id: '', task: 'ta-1', jwt: 'eyJhidden.a.b' })
  onTestFinished(() => spy.mockRestore())
  await expect(connection.create(createRequest())).rejects.toMatchObject({
    transient: true,
    message: expect.stringMatching(/^SandboxCreateV2 gave .*"taskId":"ta-1".*"jwt":"\[redacted\]"/),
  })
})

test.skipIf(lacksNamespaces())('file calls take any path', async () => {
  const { connection } = await start()
  await expectAnyPath(connection, (await connection.create(createRequest())).id)
})
