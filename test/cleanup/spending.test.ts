import { expect, test, vi } from 'vitest'
import { Ledger } from '../../cleanup/ledger.ts'
import { Spending } from '../../cleanup/spending.ts'
import { entry, listed, newLedger } from './scope.ts'
import { epochMs, sleep } from './virtual-clock.ts'

vi.mock('../../support/clock.ts', () => import('./virtual-clock.ts'))

const within = (limits, ledger = newLedger()) =>
  new Spending('p', ledger, { live: 9, total: 9, minutes: 99, ...limits })

test.for([
  ['went', { id: '1', goneAt: 1 }, true],
  ['was refused', { failure: 'refused', failedAt: 1 }, true],
  ['leaked', { id: '1', fate: 'leaked' }, false],
  ['failed, and was then found', { id: '1', failedAt: 1 }, false],
])('whether a sandbox that %s makes room for another', ([, change, room]) => {
  const spending = within({ live: 1 })
  spending.intend(entry('a'))
  spending.update('a', change)
  const next = () => spending.intend(entry('b'))
  if (room) next()
  else
    expect(next).toThrow('p: stopped at its limit of 1 live sandboxes. Raise limits.live or SANDBOX_BENCH_LIMIT_LIVE.')
  expect(spending.ledger.entries.has('b')).toBe(room)
})

test('the total counts every sandbox that any worker asked for, and no snapshot', () => {
  const first = within({ total: 2 })
  first.intend(entry('a', { id: '1', goneAt: epochMs() }))
  first.intend(entry('s', { kind: 'snapshot' }))
  const second = within({ total: 2 }, new Ledger(first.ledger.path))
  second.intend(entry('b'))
  second.intend(entry('t', { kind: 'snapshot' }))
  expect(() => second.intend(entry('c'))).toThrow('limit of 2 sandboxes in all')
  expect(new Ledger(first.ledger.path).halt).toContain('limit of 2')
})

test('minutes add up over sandboxes, each until it is gone', async () => {
  const spending = within({ minutes: 3 })
  for (const name of 'ab') spending.intend(entry(name, { id: name }))
  await sleep(60_000)
  spending.update('a', { goneAt: epochMs() })
  await sleep(59_999)
  expect(spending.whyStopped()).toBeUndefined()
  await sleep(1)
  expect(spending.whyStopped()).toContain('limit of 3 sandbox-minutes')
})

test.for([
  ['live', '2 live sandboxes'],
  ['total', '2 sandboxes in all'],
])("an agent's own sandboxes count once against the %s limit, and the first reason stands", ([limit, reason]) => {
  const spending = within({ [limit]: 2 })
  spending.adopt([listed('x')])
  spending.adopt([listed('x'), listed('y')])
  expect(spending.whyStopped()).toBeUndefined()
  spending.adopt([listed('x'), listed('y'), listed('z')])
  spending.stop('later')
  expect(spending.whyStopped()).toContain(reason)
})

test('nothing is created that cannot be recorded', () => {
  const spending = within({}, new Ledger(`${newLedger().path}/no/folder`, []))
  expect(() => spending.intend(entry('a'))).toThrow('p: nothing was created, since the ledger cannot be written')
})
