import { expect, test, vi } from 'vitest'
import { audit, CALLS_AT_ONCE } from '../../cleanup/audit.ts'
import { EXPIRY_LABEL } from '../../providers/labels.ts'
import { answers, connection, entry, listed, newLedger, OWNERSHIP, runsCommands } from './scope.ts'
import { now } from './virtual-clock.ts'

vi.mock('../../support/clock.ts', () => import('./virtual-clock.ts'))

const TIMEOUT_MS = 10_000

async function audited(entries, calls) {
  const ledger = newLedger()
  for (const [index, each] of entries.entries()) ledger.intend(entry(`n${index}`, each))
  const start = now()
  const result = await audit({ ...OWNERSHIP, ledger, connection: connection(calls), teardownTimeoutMs: TIMEOUT_MS })
  const fates = ledger.resources().map(({ id, fate, reason }) => [id, fate, reason].filter(Boolean).join(': '))
  return { ...result, ledger, fates: fates.join('\n'), waited: now() - start }
}

const DESTROYED = { id: 'a', fate: 'confirmed', goneAt: 1 }
const SNAPSHOT = { ...DESTROYED, kind: 'snapshot' }
const CONFIRMED = /^a: confirmed$/
const BROKEN = new Error('broken')
const A = [listed('a')]
const deletes = { deleteSnapshot: [undefined] }

test.for([
  ['was destroyed', DESTROYED, {}, CONFIRMED],
  ['went by itself', { id: 'a' }, {}, CONFIRMED],
  ['nothing destroyed', { id: 'a' }, { state: ['live', 'gone'] }, /^a: leaked: .*no test destroyed it/],
  ['leaked, and has gone since', { id: 'a', fate: 'leaked' }, {}, /^a: leaked$/],
  ['came back', DESTROYED, { state: ['live'] }, /^a: leaked: .*live again/],
  ['is slow to go', DESTROYED, { state: ['live', 'gone'] }, CONFIRMED],
  ['flickers', DESTROYED, { state: ['live', 'gone', 'gone', 'live'] }, /^a: leaked/],
  ['is in a list that lags', DESTROYED, { list: [A] }, CONFIRMED],
  ['is listed, and gone only twice', DESTROYED, { list: [A], state: ['gone', 'gone', 'live'] }, /^a: leaked/],
  ['has no readable state', DESTROYED, { state: [BROKEN] }, /^a: unverified: .*could not be read: broken/],
  [
    'is listed, and was never called live',
    { ...DESTROYED, goneEarly: true },
    { list: [A] },
    /^a: unverified: .*even before/,
  ],
  ['is unlisted, and was never called live', { ...DESTROYED, goneEarly: true }, {}, CONFIRMED],
  ['leaked, and was never called live', { id: 'a', fate: 'leaked', goneEarly: true }, { list: [A] }, /^a: leaked$/],
  ['is on a provider with no real listing', DESTROYED, { list: [undefined] }, /^a: unverified: .*not a list/],
  ['is on a provider whose listing fails', DESTROYED, { list: [BROKEN] }, CONFIRMED],
  [
    'only the second listing shows',
    { failure: 'refused' },
    { list: [[], [listed('b', { [EXPIRY_LABEL]: '9' })]], state: ['live'] },
    /^b: leaked/,
  ],
  ['was refused', { failure: 'refused' }, { list: [BROKEN] }, /^$/],
  ['failed, and never appeared', { failure: 'error' }, {}, /^$/],
  [
    'failed, and cannot be looked for',
    { failure: 'error' },
    { list: [BROKEN] },
    /^n0: unverified: .*could not be looked/,
  ],
  ['got no answer, and has a verdict', { failure: 'silence', fate: 'leaked' }, {}, /^n0: leaked$/],
  ['got no answer', { failure: 'silence' }, {}, /^n0: unverified: .*may yet appear/],
  [
    'is a lost snapshot, with no way to look',
    { kind: 'snapshot', failure: 'error' },
    {},
    /^n0: unverified: .*could not be looked/,
  ],
  ['is a lost snapshot that was not made', { kind: 'snapshot', failure: 'error' }, { listSnapshots: [[]] }, /^$/],
  ['is a snapshot that nothing deleted', { kind: 'snapshot', id: 'a' }, deletes, /^a: leaked: no test deleted/],
  ['is a deleted snapshot', SNAPSHOT, { ...deletes, list: [undefined] }, CONFIRMED],
  ['is a snapshot in a list that lags', SNAPSHOT, { ...deletes, listSnapshots: [...Array(4).fill(A), []] }, CONFIRMED],
  ['is a snapshot that stays listed', SNAPSHOT, { ...deletes, listSnapshots: [A] }, /^a: leaked: .*still listed/],
  [
    'is a listed snapshot that is called gone',
    SNAPSHOT,
    { ...deletes, listSnapshots: [A], snapshotState: ['gone'] },
    /^a: unverified: .*still listed/,
  ],
  ["shares its id with another's snapshot", DESTROYED, { listSnapshots: [A] }, CONFIRMED],
])('the verdict on one that %s', async ([, given, replies, expected]) => {
  const calls = Object.fromEntries(Object.entries(replies).map(([name, each]) => [name, answers(...each)]))
  expect((await audited([given], calls)).fates).toMatch(expected)
})

test('one that is called gone and goes on running commands is unverified', async () => {
  const list = answers(A)
  expect((await audited([DESTROYED], { list, exec: runsCommands })).fates).toMatch(/^a: unverified: .*commands run/)
  const exec = vi.fn(answers(BROKEN)).mockImplementationOnce(runsCommands)
  expect((await audited([DESTROYED], { list, exec })).fates).toMatch(CONFIRMED)
})

test('a lost create that appears late is a leak, and is then no longer awaited', async () => {
  const list = answers([], [], [], [listed('late', { [EXPIRY_LABEL]: '7' })])
  expect(await audited([{ failure: 'silence', expiry: '7' }], { list, state: answers('live') })).toMatchObject({
    fates: expect.stringMatching(/^late: leaked[^\n]*$/),
    listed: true,
    waited: expect.closeTo(2000),
  })
})

test.for([
  [DESTROYED, 0],
  [{ failure: 'error' }, 5000],
  [{ failure: 'silence' }, TIMEOUT_MS],
])('for %j it waits %i ms', async ([given, ms]) => {
  expect(await audited([given], {})).toMatchObject({ waited: expect.closeTo(ms), listed: false, failure: undefined })
})

test('a failed listing is reported, and one that went by itself stops costing', async () => {
  const { failure, ledger } = await audited([{ id: 'a' }, { ...DESTROYED, id: 'b' }], { list: answers(BROKEN) })
  expect(failure).toBe('broken')
  expect(ledger.where(() => true).map(({ goneAt }) => goneAt > 1)).toEqual([true, false])
})

test('once a state cannot be read, only the suspects are asked after', async () => {
  const destroyed = (length) => Array.from({ length }, (_, index) => ({ ...DESTROYED, id: `d${index}` }))
  const entries = [...destroyed(CALLS_AT_ONCE + 1), { id: 'open' }, DESTROYED]
  const askedWith = async (reply) => {
    const state = vi.fn(answers(reply))
    await audited(entries, { state, list: answers(A) })
    const asked = state.mock.calls.map(([id]) => id)
    return [`d${CALLS_AT_ONCE}`, 'open', 'a'].filter((id) => asked.includes(id))
  }
  expect(await askedWith(BROKEN)).toEqual(['open', 'a'])
  expect(await askedWith('gone')).toHaveLength(3)
})
