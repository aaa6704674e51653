import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, needs, test } from '../../index.ts'
import { OUTPUT_LIMIT_BYTES } from '../../providers/kit/output.ts'

test('exec: gives the true exit code and separate streams', async ({ sandbox, nonce }) => {
  for (const code of [0, 1, 2, 124, 137, 255]) {
    const result = await sandbox.exec(`echo out ${nonce}; printf err >&2; exit ${code}`)
    expect(result).toMatchObject({ exitCode: code, stdout: `out ${nonce}\n`, stderr: 'err' })
    expect(result.timedOut).toBeFalsy()
  }
  expect(await sandbox.exec(nonce)).toMatchObject({ exitCode: 127, stdout: '', stderr: expect.stringContaining(nonce) })
  expect(await sandbox.exec('cat')).toMatchObject({ exitCode: 0, stdout: '', stderr: '' })
  const failing = { command: 'echo 1; exit 3', answer: '1' }
  await expect(sandbox.prove({}, failing), 'a plain command that fails').rejects.toThrow(/code 3|no exit code/)
})

test('exec: keeps quoting, split characters and its working directory', async ({ sandbox }) => {
  const words = ["it's", '"q"', '$HOME `id` $(id)', 'a\nb', '', '\\n *', '-n', '%s é 😀', ' ; # &']
  expect((await sandbox.$`printf '%s|' ${words}`).stdout).toBe(`${words.join('|')}|`)
  expect((await sandbox.run("cat <<'END'\n$a 'b'\nEND\ntrue # a comment")).stdout).toBe("$a 'b'\n")
  const split = await sandbox.run("printf '\\360\\237'; sleep 1; printf '\\230\\200'")
  expect(split.stdout, 'a character split between chunks must stay whole').toBe('😀')
  expect((await sandbox.run("printf 'a\\377b'")).stdout).toBe('a\ufffdb')
  await sandbox.run('echo here > file; cd /; export LEFT=over')
  expect((await sandbox.run('cat file; printf %s "$LEFT"')).stdout).toBe('here\n')
})

test('exec: returns large output whole, and caps a flood', async ({ sandbox }) => {
  const { stdout, stderr, truncated } = await sandbox.run('yes é12345 | head -n 200000; yes e | head -n 200000 >&2')
  expect([stdout === 'é12345\n'.repeat(200_000), stderr === 'e\n'.repeat(200_000), !truncated]).toEqual([
    true,
    true,
    true,
  ])

  const flood = await sandbox.exec(`echo head; yes 0123456789 | head -c ${OUTPUT_LIMIT_BYTES * 1.5}; echo tail; exit 3`)
  expect([flood.exitCode, flood.truncated, flood.stdout.slice(0, 4), flood.stdout.slice(-5)]).toEqual([
    3,
    true,
    'head',
    'tail\n',
  ])
  expect(flood.stdout.length).toBeLessThan(OUTPUT_LIMIT_BYTES + 1000)
})

test('exec: a timeout ends the process, and a cancelled call rejects', async ({ sandbox }) => {
  await sandbox.prove()
  const slow = await sandbox.exec('while true; do echo beat >> beats; sleep 0.2; done', { timeoutMs: 1000 })
  expect(slow.timedOut, 'exec must set timedOut at timeoutMs').toBe(true)
  expect(slow.exitCode, 'the exit code after a timeout').not.toBe(0)
  await sleep(500)
  const beats = await sandbox.run('wc -l < beats; sleep 1; wc -l < beats')
  const [before, after] = beats.stdout.trim().split(/\s+/)
  expect(after, 'the process is still writing').toBe(before)

  await expect(sandbox.exec('sleep 30', { signal: AbortSignal.timeout(300) })).rejects.toThrow()
  await sandbox.prove()
})

test('exec: a background process outlives the call', async ({ sandbox, nonce }) => {
  const process = await sandbox.start(`until [ -e go ]; do sleep 0.1; done; echo ${nonce}; exit 4`)
  expect(await process.exitCode()).toBeUndefined()
  await sandbox.run(': > go')
  await expect.poll(() => process.exitCode(), { timeout: 30_000, interval: 200 }).toBe(4)
  expect(await process.logs()).toBe(`${nonce}\n`)
})

test('exec: runs as a user other than root', needs({ capabilities: ['non-root'] }), async ({ sandbox }) => {
  expect((await sandbox.run('touch mine && id -u', { unprivileged: true })).stdout).toMatch(/^[1-9]\d*\n$/)
})

test('files: carry any bytes, under any name', async ({ sandbox }) => {
  const [path, bytes] = ["a folder/it's $é #?&%.bin", randomBytes(300_000)]
  await sandbox.writeFile(path, bytes)
  expect(Number((await sandbox.$`wc -c < ${path}`).stdout)).toBe(bytes.length)
  expect((await sandbox.readFile(path)).equals(bytes)).toBe(true)
  await sandbox.writeFile(path, '')
  expect(await sandbox.readText(path)).toBe('')
  await expect(sandbox.readFile('absent')).rejects.toThrow()
})

test("files: are the commands' own, and a folder is made each time that it is missing", async ({ sandbox, nonce }) => {
  const here = (await sandbox.run('pwd')).stdout.trim()
  for (const path of ['-a/b/file', `${here}/-a/b/file`]) {
    await sandbox.writeFile(path, nonce)
    await sandbox.run('printf ! >> ./-a/b/file')
    expect(await sandbox.readText(path)).toBe(`${nonce}!`)
    await sandbox.run('rm -r ./-a')
  }
})
