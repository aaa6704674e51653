import { describe, expect, test, vi } from 'vitest'
import { head, makeSafe, safeText, tail } from '../../support/text.ts'

/** Secrets are kept for the life of a process, so each test loads the modules anew. */
async function fresh() {
  vi.resetModules()
  return {
    ...(await import('../../support/redaction.ts')),
    ...(await import('../../support/text.ts')),
    ...(await import('../../providers/secrets.ts')),
  }
}

const KEY = 'Zq7xK2mPv9Lw4Rt8Yb3Nc6Hd'
const GONE = '[redacted]'

describe('a kept secret', () => {
  test.for([
    ['whole', KEY, `(${KEY}) and (${KEY}).`, `(${GONE}) and (${GONE}).`],
    ['in another case', KEY, `a ${KEY.toUpperCase()} b`, `a ${GONE} b`],
    ['by 12 characters', KEY, `a ${KEY.slice(9, 21)} b`, `a ${GONE} b`],
    ['not by 11', KEY, `${KEY.slice(9, 20)} b`, `${KEY.slice(9, 20)} b`],
    ['in a URL', 'a/b+c/d+e/f+g', 'at a%2Fb%2Bc%2Fd%2Be%2Ff%2Bg', `at ${GONE}`],
    ['in JSON', 'a"b"c"d"e"f"g', JSON.stringify('a"b"c"d"e"f"g'), `"${GONE}"`],
    ['in base64', KEY, btoa(`me:${KEY}`), `bWU6${GONE}`],
    ['when it is short', ' hunter22\n', 'hunter22, hunter22', `${GONE}, ${GONE}`],
    ['not when it is too short', 'hunter2', 'hunter2', 'hunter2'],
    ['not when it is no text', 123_456_789, '123456789', '123456789'],
  ])('is redacted %s', async ([, secret, text, expected]) => {
    const { keepSecret, redact } = await fresh()
    keepSecret(secret)
    expect(redact(text)).toBe(expected)
  })

  test('is redacted though another starts the same way', async () => {
    const { keepSecret, redact } = await fresh()
    const keys = ['sk-live-aaaa', 'sk-live-bbbb']
    for (const key of keys) keepSecret(key)
    expect(keys.map(redact)).toEqual([GONE, GONE])
  })

  test('reaches a watcher once, whether it was kept before or after', async () => {
    const { keepSecret, watchSecrets } = await fresh()
    const seen = []
    keepSecret('the-first', 'whole')
    watchSecrets(({ value, kind }) => seen.push(`${value} ${kind}`))
    for (const kind of ['whole', 'key', 'key', 'whole']) keepSecret('the-first', kind)
    expect(seen).toEqual(['the-first whole', 'the-first key'])
  })

  test('is found when a colour code splits it', async () => {
    const { keepSecret, safeText } = await fresh()
    keepSecret(KEY)
    expect(safeText(KEY.replace(/.{6}/g, '$&\x1b[1m'))).toBe(GONE)
  })
})

describe('what is kept secret', () => {
  test.for([
    ['ACME_KEY', KEY, KEY.slice(0, 14), true],
    ['ACME_NAME', KEY, KEY, false],
    ['ACME_TOKEN', 'correct-horse-battery', 'correct-horse-battery', true],
    ['ACME_TOKEN', 'correct-horse-battery', 'correct-horse-b', false],
    ['ACME_TOKEN', `live-${KEY}`, KEY, true],
    ['ACME_CREDENTIALS', '/srv/a1b2c3/acme/key.json', '/srv/a1b2c3/acme/key.json', true],
    ['ACME_CREDENTIALS', '/srv/a1b2c3/acme/key.json', '/srv/a1b2c3/acme/', false],
    ['ACME_SECRET', 'https://hooks.acme.test/1a2b', 'https://hooks.acme.test/', false],
    ['PROXY', 'http://me:pass:word@proxy.test', 'pass:word', true],
    ['PROXY', `http://${KEY}@proxy.test`, KEY, true],
  ])('with %s=%s, is %s? %s', async ([name, value, text, secret]) => {
    const { keepVariablesSecret, redact } = await fresh()
    keepVariablesSecret({ [name]: value })
    expect(redact(text)).toBe(secret ? GONE : text)
  })

  test("a provider's keys are its variables, bar addresses, ids and paths, and its options named like keys", async () => {
    const { keysOf, keepKeysSecret, redact } = await fresh()
    const names = ['A_LOGIN', 'A_TOKEN_ID', 'A_URL', 'A_TEAM_ID', 'A_KEY_FILE']
    const provider = {
      definition: { env: [...names, 'A_KEY', 'A_UNSET'] },
      env: { ...Object.fromEntries(names.map((name) => [name, ` ${name}-value`])), A_KEY: 'short' },
      options: { region: 'north-east', none: null, apiKey: 12, deep: { credentials: { one: KEY, two: Array } } },
    }
    expect(keysOf(provider)).toEqual(['A_LOGIN-value', 'A_TOKEN_ID-value', KEY])
    keepKeysSecret(provider)
    expect(redact(`${KEY} north-east`)).toBe(`${GONE} north-east`)
  })

  test("in a custom provider's options, whatever looks random, and any login", async () => {
    const { keepOptionsSecret, redact } = await fresh()
    keepOptionsSecret({ a: [`team/${KEY}`], b: 'https://me:open-sesame@h', c: 'a-long-and-ordinary-region-name' })
    expect(redact(`team/${KEY} open-sesame a-long-and-ordinary-region-name`)).toBe(
      `team/${GONE} ${GONE} a-long-and-ordinary-region-name`,
    )
  })
})

test('safe text keeps lines and tabs, and nothing else that a terminal acts on', () => {
  expect(safeText('\x1b[31ma\r\n\tb\x07\u202ec')).toBe('a\n\tbc')
})

test('a cut is marked, and only a cut', () => {
  expect([head('abc', 3), head('abcd', 3), tail('abc\n', 3), tail('abcd', 3)]).toEqual([
    'abc',
    'abc...',
    'abc',
    '...bcd',
  ])
  const codes = '\x07'.repeat(10_000)
  expect([head(`a${codes}b`, 3), tail(`a${codes}b`, 3)]).toEqual(['a...', '...b'])
})

test("data is made safe at any depth, in names too, but for a plain field's name", async () => {
  const { keepSecret, makeSafe } = await fresh()
  for (const secret of [KEY, 'sandboxes']) keepSecret(secret)
  const data = { list: [1, KEY, null, { [KEY]: [KEY] }], sandboxes: 'sandboxes', none: undefined }
  makeSafe(data)
  expect(data).toEqual({ list: [1, GONE, null, { [GONE]: [GONE] }], sandboxes: GONE })
})

test('an error that is its own cause is made safe', () => {
  const error = new Error('\x07a')
  error.cause = error
  makeSafe(error)
  expect(error.message).toBe('a')
})
