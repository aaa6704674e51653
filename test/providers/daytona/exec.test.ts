import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { frame, unframe } from '../../../providers/kit/framing.ts'
import { OUTPUT_LIMIT_BYTES } from '../../../providers/kit/output.ts'
import { sh } from '../../../support/quoting.ts'
import { lacksNamespaces, lacksProgram } from '../../support/programs.ts'
import { scratch } from '../../support/project.ts'
import { call } from '../../support/stand-in.ts'
import { second, withSandbox } from './support.ts'

function runFramed(command, { shell = 'sh', PATH = process.env.PATH } = {}) {
  const options = { input: frame(command, 'tag'), env: { PATH }, cwd: scratch(), encoding: 'utf8', maxBuffer: 2 ** 26 }
  return unframe(spawnSync(shell, options).stdout)
}

for (const shell of ['dash', 'bash', 'busybox']) {
  test.skipIf(lacksProgram(shell))(`the wrapper keeps streams apart, whole up to the cap, under ${shell}`, () => {
    const bin = scratch()
    const names = shell === 'busybox' ? 'sh dd tail base64' : 'sh'
    spawnSync('sh', ['-c', `for name in ${names}; do ln -s "$(command -v ${shell})" ${bin}/$name; done`])
    const run = (command) => runFramed(command, { shell: join(bin, 'sh'), PATH: `${bin}:${process.env.PATH}` })
    expect(run(`printf '[end]\\0'; echo a >&2; echo "[exit 0]" > /dev/stderr; exit 7`)).toEqual({
      exitCode: 7,
      stdout: '[end]\0',
      stderr: 'a\n[exit 0]\n',
    })
    const { stdout, stderr, truncated } = run(
      `printf x; yes | head -c ${OUTPUT_LIMIT_BYTES - 1}; { echo head; yes | head -c ${OUTPUT_LIMIT_BYTES}; echo tail; } >&2`,
    )
    expect(stdout === `x${'y\n'.repeat(OUTPUT_LIMIT_BYTES / 2)}`.slice(0, -1)).toBe(true)
    expect([truncated, stderr.slice(0, 4), stderr.slice(-5), stderr.includes('capped')]).toEqual([
      true,
      'head',
      'tail\n',
      true,
    ])
  })
}

test('a missing tool is named, and a reply cut short has no exit code', () => {
  const bin = scratch()
  spawnSync('sh', ['-c', `for name in sh tail base64; do ln -s "$(command -v $name)" ${bin}; done`])
  expect(() => runFramed('true', { PATH: bin })).toThrow('no working `dd`')
  expect(unframe('[stdout]\n[exit 0]\naGk=')).toEqual({ exitCode: null, stdout: 'hi', stderr: '' })
})

test('a command is one request, and another connection can run one too', async () => {
  const { standIn, exec, id } = await withSandbox()
  standIn.requests.length = 0
  expect(await exec('echo out; echo err >&2; exit 3')).toEqual({ exitCode: 3, stdout: 'out\n', stderr: 'err\n' })
  expect(standIn.requests.map(({ on }) => on).filter((on) => on !== 'GET /api/sandbox/:id')).toEqual([
    'POST /toolbox/:id/process/execute',
  ])
  standIn.requests.length = 0
  expect((await exec(`printf %s "${"'".repeat(63_900)}" | wc -c`)).stdout.trim()).toBe('63900')
  expect(standIn.requests).toHaveLength(1)
  await expect(exec(`: ${'x'.repeat(130_000)}`)).rejects.toThrow('Send it as a file')
  expect((await (await second(standIn)).exec(id, 'echo hi', call())).stdout).toBe('hi\n')
})

test.skipIf(lacksNamespaces())('a timeout, a cancellation and an early 408 each end the process', async () => {
  const { exec, behaviour } = await withSandbox()
  const running = async (name) => (await exec(`grep -qs '^State:.[RS]' /proc/$(cat ${name})/status`)).exitCode === 0
  const started = async (name) => (await exec(`test -s ${name}`)).exitCode === 0

  await exec('nohup sleep 60 >log 2>&1 & echo $! > background')
  const slow = await exec(`(trap '' TERM; exec sleep 60) >log 2>&1 & echo $! > slow; echo so far; sleep 60`, {
    timeoutMs: 400,
  })
  expect(slow).toMatchObject({ exitCode: null, timedOut: true, stdout: 'so far\n' })
  expect(await running('slow')).toBe(false)

  const cancel = new AbortController()
  const cancelled = exec('echo $$ > cancelled; sleep 60', { signal: cancel.signal }).catch((error) => error)
  await expect.poll(() => started('cancelled'), { timeout: 10_000 }).toBe(true)
  cancel.abort(new Error('enough'))
  expect((await cancelled).message).toBe('enough')
  await expect.poll(() => running('cancelled'), { timeout: 10_000 }).toBe(false)

  behaviour.proxyTimeoutMs = 300
  await expect(exec('echo $$ > cut; sleep 60')).rejects.toThrow('before its timeout')
  behaviour.proxyTimeoutMs = undefined
  await expect.poll(() => running('cut'), { timeout: 10_000 }).toBe(false)
  expect(await running('background')).toBe(true)
})

test("Daytona's own timeout is the backstop, and an empty success is no success", async () => {
  const { exec, faults } = await withSandbox()
  faults.inject('exec', 500, { skip: 1 })
  expect(await exec('sleep 60', { timeoutMs: 200 })).toMatchObject({ exitCode: null, timedOut: true })
  faults.inject('exec', 'lie')
  await expect(exec('true')).rejects.toThrow('did not start')
})

test.skipIf(lacksNamespaces())('files keep their bytes, and a preview link needs its token', async () => {
  const { connection, id } = await withSandbox()
  const [path, bytes] = ["/tmp/it's é.bin", randomBytes(5000)]
  await connection.writeFile(id, path, new Uint8Array(bytes), call())
  expect(bytes.equals(await connection.readFile(id, path, call()))).toBe(true)
  await expect(connection.readFile(id, '/tmp/absent', call())).rejects.toThrow('not found')
  const { url, headers } = await connection.url(id, 8000, call())
  expect([(await fetch(url)).status, (await fetch(url, { headers })).status]).toEqual([401, 502])
})

test('a plain command is sent bare, in one request', async () => {
  const { standIn, exec } = await withSandbox()
  standIn.requests.length = 0
  expect(await exec('echo 7; exit 3', { plain: true })).toEqual({ exitCode: 3, stdout: '7\n', stderr: '' })
  expect(standIn.requests.map(({ body }) => JSON.parse(body).command)).toEqual(['echo 7; exit 3'])
})

test.skipIf(lacksNamespaces())('a file goes to any path from the working directory, in one request', async () => {
  const { connection, id, exec, standIn } = await withSandbox()
  const files = [
    ['new/deep/large', randomBytes(2_000_000), 1],
    ['empty', Buffer.alloc(0), 1],
    [' -a "b" \\ %20\n$é', randomBytes(9), 1],
    ['ends in a space ', randomBytes(9), 2],
  ]
  for (const [path, bytes, requests] of files) {
    standIn.requests.length = 0
    await connection.writeFile(id, path, bytes, call())
    expect(standIn.requests).toHaveLength(requests)
    expect(Number((await exec(sh`wc -c < ${path}`)).stdout), path).toBe(bytes.length)
    expect(bytes.equals(await connection.readFile(id, path, call())), path).toBe(true)
  }
})
