import { randomBytes } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { modal } from '../../../providers/index.ts'
import { lacks, lacksNamespaces, succeeds } from '../../support/programs.ts'
import { call, createRequest, rehearse } from '../../support/stand-in.ts'

const clock = vi.hoisted(() => ({ aheadMs: 0 }))
vi.mock('../../../support/clock.ts', async (original) => ({
  ...(await original()),
  now: () => performance.now() + clock.aheadMs,
}))

const PATIENT = { timeout: 30_000 }
const lacksProc = lacks('/proc', succeeds('test -r /proc/self/environ'))

async function booted(options) {
  const { connection, standIn } = await rehearse(modal(options))
  standIn.behaviour.delayMs = 0
  const { id } = await connection.create(createRequest())
  const exec = (command, rest) => connection.exec(id, command, call(rest))
  await exec('true')
  standIn.requests.length = 0
  const count = (name) => standIn.requests.filter(({ method }) => method === name).length
  return { connection, standIn, id, exec, count }
}

test('exit codes, streams, split characters and long commands arrive intact', async () => {
  const { exec } = await booted()
  expect(await exec('echo out; echo err >&2; exit 124')).toEqual({ exitCode: 124, stdout: 'out\n', stderr: 'err\n' })
  expect(await exec('cat')).toEqual({ exitCode: 0, stdout: '', stderr: '' })
  expect((await exec('kill -9 $$')).exitCode).toBe(137)
  expect((await exec('yes 😀 | head -n 50000')).stdout === '😀\n'.repeat(50_000)).toBe(true)
  expect((await exec(`echo ${'x'.repeat(63_995)}`)).stdout).toHaveLength(63_996)
  await expect(exec('x'.repeat(70_000))).rejects.toMatchObject({ kind: 'other', transient: false })
})

test.skipIf(lacksProc)('a cancellation ends the command and its children, and no earlier process', async () => {
  const { exec } = await booted()
  const earlier = (await exec('nohup sleep 60 >log 2>&1 & echo $!')).stdout.trim()
  const controller = new AbortController()
  const running = exec('sleep 60 & echo $! $$ > pids; wait', { signal: controller.signal })
  await expect.poll(async () => (await exec('cat pids')).stdout, PATIENT).not.toBe('')
  controller.abort(new Error('Enough'))
  await expect(running).rejects.toThrow('Enough')
  const living = `for pid in ${earlier} $(cat pids); do grep -qs '^State:.[^Z]' /proc/$pid/status && echo $pid; done`
  await expect.poll(async () => (await exec(living)).stdout, PATIENT).toBe(`${earlier}\n`)
})

test("a timeout has no exit code, and Modal's own timeout backs it up", async () => {
  const { exec, standIn } = await booted()
  expect(await exec('sleep 60', { timeoutMs: 700 })).toMatchObject({ exitCode: null, timedOut: true })
  expect(standIn.requests[0].request.timeout).toBe(2)
})

test('a silent router cannot hold a command past its timeout', async () => {
  const { exec, standIn } = await booted()
  standIn.faults.inject('exec', 'hang', { times: 1 })
  await expect(exec('true', { timeoutMs: 50 })).rejects.toThrow(/did not start within 50 ms/)
})

test('a failed start is not repeated', async () => {
  const { exec, standIn, count } = await booted()
  for (const fault of [500, 503, 429, 'lost']) {
    standIn.faults.inject('exec', fault, { times: 1 })
    await expect(exec('true')).rejects.toMatchObject({ transient: true })
  }
  expect((await exec('true')).exitCode).toBe(0)
  expect(count('TaskExecStart')).toBe(5)
})

test('routerRetries lets the SDK repeat a start, which runs once', async () => {
  const { exec, standIn, count } = await booted({ routerRetries: true })
  standIn.faults.inject('exec', 'lost', { times: 1 })
  expect((await exec('echo ran >> runs; cat runs')).stdout).toBe('ran\n')
  expect(count('TaskExecStart')).toBe(2)
})

test('a broken connection fails a young command, and an old one is resumed', async () => {
  const { exec, standIn, count } = await booted()
  const waiting = 'until [ -e go ]; do sleep 0.1; done; echo done'
  const young = exec(waiting)
  await expect.poll(() => [count('TaskExecWait'), count('TaskExecStdioRead')], PATIENT).toEqual([1, 2])
  standIn.cutRouter()
  await expect(young).rejects.toMatchObject({ transient: true })

  const old = exec(waiting)
  await expect.poll(() => [count('TaskExecWait'), count('TaskExecStdioRead')], PATIENT).toEqual([2, 4])
  clock.aheadMs = 60_000
  onTestFinished(() => void Object.assign(clock, { aheadMs: 0 }))
  standIn.cutRouter()
  await expect.poll(() => count('TaskExecStdioRead'), PATIENT).toBe(6)
  await exec(': > go')
  expect(await old).toEqual({ exitCode: 0, stdout: 'done\n', stderr: '' })
})

test.skipIf(lacksNamespaces())('files carry any bytes', async () => {
  const { connection, id } = await booted()
  const bytes = randomBytes(600_000)
  await connection.writeFile(id, '/tmp/a b', bytes, call())
  expect(bytes.equals(await connection.readFile(id, '/tmp/a b', call()))).toBe(true)
  await expect(connection.readFile(id, '/tmp/absent', call())).rejects.toThrow(/\/tmp\/absent/)
})
