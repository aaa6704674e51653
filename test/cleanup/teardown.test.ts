import { expect, test, vi } from 'vitest'
import { removable, removeAndConfirm } from '../../cleanup/teardown.ts'
import { answers } from './scope.ts'

vi.mock('../../support/clock.ts', () => import('./virtual-clock.ts'))

const failure = (status, message = 'no') => Object.assign(new Error(message), { status })
const TIMED = { fate: 'confirmed', durationMs: expect.any(Number) }
const UNTIMED = { fate: 'confirmed' }
const leaked = (more = '') => ({ fate: 'leaked', reason: `still live 2000 ms after destroy${more}` })
const unverified = (reason) => ({ fate: 'unverified', reason: expect.stringMatching(reason) })
const SIGNED = 'at https://h/?token=abc'

test.for([
  ['goes at once', [undefined], ['gone'], TIMED, 1],
  ['goes slowly', [undefined], ['live', 'live', 'gone'], TIMED, 1],
  ['stays', [undefined], ['live'], leaked(), 1],
  [
    'refuses',
    [failure(400, SIGNED)],
    ['live'],
    leaked('; destroy failed: HTTP 400: at https://h/?token=[redacted]'),
    1,
  ],
  ['is busy once', [failure(503), undefined], [...Array(30).fill('live'), 'gone'], UNTIMED, 2],
  ['is unreadable once', [undefined], [failure(503), 'gone'], UNTIMED, 1],
  ['is unreadable', [undefined], [failure(503, SIGNED)], unverified(/could not be read.*token=\[redacted\]$/), 1],
  ['has a state of its own', [undefined], ['stopped'], unverified(/answered "stopped"/), 1],
  ['has no state', [undefined], undefined, TIMED, 1],
  ['has no state, and refuses', [failure(400)], undefined, leaked('; destroy failed: HTTP 400: no'), 1],
])('the verdict on a target that %s', async ([, removals, states, verdict, calls]) => {
  const target = { remove: answers(...removals), state: states && answers(...states) }
  expect(await removeAndConfirm(target, 2000)).toEqual(verdict)
  expect(target.remove.count).toBe(calls)
})

test('a clean-up sends an accepted removal again, with growing pauses', async () => {
  const target = { remove: answers(undefined), state: answers('live') }
  await removeAndConfirm(target, 2000, 'insist')
  expect(target.remove.count).toBe(3)
})

test('a sandbox and a snapshot are each removed by their own calls', async () => {
  const names = ['destroy', 'state', 'deleteSnapshot', 'snapshotState']
  const connection = Object.fromEntries(names.map((name) => [name, async (id) => `${name} ${id}`]))
  const calls = ['sandbox', 'snapshot'].map((kind) => removable(connection, kind, 'a'))
  expect(await Promise.all(calls.flatMap(({ remove, state }) => [remove(), state()]))).toEqual(
    names.map((name) => `${name} a`),
  )
  expect(removable({ deleteSnapshot() {} }, 'snapshot', 'a').state).toBeUndefined()
  expect(() => removable({}, 'snapshot', 'a')).toThrow('no deleteSnapshot')
})
