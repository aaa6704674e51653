import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { loadEnvFile } from '../../config/env-file.ts'
import { project, REPO, scratch } from '../support/project.ts'

afterEach(() => vi.restoreAllMocks())

/** The environment after loading the files on top of `env`. */
function load(files, env = {}, root = scratch()) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content)
  const real = process.env
  process.env = { ...env }
  try {
    loadEnvFile(root)
    return process.env
  } finally {
    process.env = real
  }
}

const text = `# keys\nexport A=plain  \nB = "two words" # note\nC='a#b'\nD=\nE=é\nF="line\nbreak"\n\nG=a=b # note`
const values = { A: 'plain', B: 'two words', C: 'a#b', E: 'é', F: 'line\nbreak', G: 'a=b' }

test.each([
  ['as written', Buffer.from(text)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('reads a file %s', (_name, bytes) => {
  expect(load({ '.env': bytes })).toEqual(values)
})

test.each([
  ['a default', 'A=${UNSET:-b}', 'b'],
  ['a default for an empty variable', 'A=${EMPTY:-${UNSET:-b}}', 'b'],
  ['a default that is not needed', 'A=${HOME:-b}', '/home/me'],
  ['escaped quotes', 'A="say \\"hi\\""', 'say "hi"'],
  ["a line after another's escaped quotes", 'OTHER="say \\"hi\\""\nA=key', 'key'],
  ["a line among another tool's broken ones", '[section]\nnot a line\nOTHER="open\nA=key\nB=${UNSET}', 'key'],
  ['a space pasted inside the quotes', 'A="key "', 'key'],
  ['only a space', 'A=" "', undefined],
  ['only a comment', 'A= # none yet', undefined],
  ['only an unset reference', 'A=${UNSET}', undefined],
  ['no-break spaces', '\u00a0A\u00a0=\u00a0key\u00a0# note', 'key'],
  ['two files joined, each with a byte-order mark', '\ufeffB=\n\ufeffA=key', 'key'],
  ['a repeated name', 'A=old\nA=new\nA=', 'new'],
  ['a name that extends itself', 'A=a\nA=${A}b', 'ab'],
  ['a cycle', 'B=b${A}\nA=a${B}', 'ab'],
  ['an escaped line break', 'A="a\\nb"', 'a\nb'],
  ['a Windows path', 'A=C:\\nsc\\new.json', 'C:\\nsc\\new.json'],
  ['references', 'B=b\nHOME=ignored\nA="${HOME}/$B"', '/home/me/b'],
  ['a key in single quotes', "A='${HOME}$HOME#x'", '${HOME}$HOME#x'],
  ['an escaped dollar sign', 'A=pa\\$HOME', 'pa$HOME'],
  ['dollar signs that start no name', 'A=${UNSET:-$&}$1$', '$&$1$'],
  ['a reference to a key with dollar signs', "B='$&$HOME$$'\nA=x${B}", 'x$&$HOME$$'],
  ['a bare #', 'A=b#c', 'b'],
])('reads %s', (_name, line, value) => {
  expect(load({ '.env': line }, { HOME: '/home/me', EMPTY: '' }).A).toBe(value)
})

test('runs no command', () => {
  const file = join(scratch(), 'ran')
  const env = load({ '.env': `A=$(touch ${file})\nB="\${UNSET:-$(touch ${file})}"\nC=\`touch ${file}\`` })
  expect([env.A, existsSync(file)]).toEqual([`$(touch ${file})`, false])
})

test('the environment wins over .env.local, and that over .env, in references too', () => {
  const files = {
    '.env': 'SET=shared\nEMPTY=shared\nHOST=shared\nKEPT=shared\nURL=${HOST}/${SET}/${OWN}',
    '.env.local': 'SET=local\nHOST=local\nKEPT=\nOWN=${KEPT}',
  }
  expect(load(files, { SET: 'shell', EMPTY: '' })).toEqual({
    ...{ SET: 'shell', EMPTY: 'shared', HOST: 'local', KEPT: 'shared', OWN: 'shared' },
    URL: 'local/shell/shared',
  })
})

test('keeps a key that is pasted above a copy of .env.example', () => {
  const warn = vi.spyOn(console, 'warn')
  const example = readFileSync(join(REPO, '.env.example'))
  expect(load({ '.env': `E2B_API_KEY=key\n${example}` })).toEqual({ E2B_API_KEY: 'key' })
  expect(warn).not.toHaveBeenCalled()
})

test.each([
  ['A="sk-secret\n', /^A in .* stray quote/],
  ['A=\u201csk-secret\u201d', /^A in .* stray quote/],
  ['A=sk-secret\u200b', /^A in .* invisible character/],
  ['SANDBOX_BENCH_PROFILE sk-secret', /^\.env: SANDBOX_BENCH_PROFILE is ignored/],
])('names the variable of %j without showing its value', (line, message) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  load({ '.env': line })
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]])
  expect(warn.mock.calls.join()).not.toContain('sk-secret')
})

test('passes over a folder named .env', () => {
  const root = scratch()
  mkdirSync(join(root, '.env'))
  expect(load({ '.env.local': 'A=key' }, {}, root)).toEqual({ A: 'key' })
})

test("another tool's broken line does not stop a sweep", async () => {
  const user = project({ files: { '.env': 'not a line\nOTHER="open\n' } })
  expect(await user.cli(['sweep', '--yes'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('a: nothing left behind'),
  })
})

test('a backslash before a closing single quote spoils no other line', () => {
  const file = "D='C:\\tools\\'\nA=key\n# the users'\nB=${D}${A}\n"
  expect(load({ '.env': file })).toEqual({ D: 'C:\\tools\\', A: 'key', B: 'C:\\tools\\key' })
})
