import { expect, test } from 'vitest'
import { project } from '../support/project.ts'

const KEY = 'pass-9f8e7d6c5b4a39281706'

async function check(options) {
  const p = project({ providers: `fake('a', ${options})` })
  const { code, stdout } = await p.cli(['check', 'a'], { FAKE_PASS: KEY })
  const text = p.read(/ is (\S+check\.json)/.exec(stdout)[1])
  expect([text.includes(KEY), text.includes(p.root), p.live()]).toEqual([false, false, []])
  return { code, record: JSON.parse(text), created: p.events().filter(({ event }) => event === 'created').length }
}

test('`check` tries one sandbox, and records every call', async () => {
  const { code, record, created } = await check('{}')
  expect([code, created, record.passed]).toEqual([0, 1, true])
  expect(new Set(record.providers[0].calls.map(({ call }) => call))).toEqual(
    new Set(['create', 'exec', 'state', 'list', 'destroy']),
  )
})

test('when a call fails, the record has the call and the answer, without the key', async () => {
  const { code, record } = await check(
    `{ faults: { exec: 500 }, message: 'No such thing as ' + process.env.FAKE_PASS }`,
  )
  expect(code).toBe(1)
  expect(record.providers[0].calls[1]).toMatchObject({
    call: 'exec',
    asked: expect.stringContaining('echo $(('),
    error: expect.stringContaining('HTTP 500: No such thing as [redacted]'),
  })
})
