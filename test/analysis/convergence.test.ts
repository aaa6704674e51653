import { expect, test } from 'vitest'
import { isSettled, wantsAnotherPass } from '../../suites/pts/convergence.ts'

function attempts(scheduled, values, seconds = 1) {
  const passes = []
  while (wantsAnotherPass(passes, scheduled)) passes.push({ value: values[passes.length % values.length], seconds })
  return passes.length
}

// The first three were checked against the real Phoronix Test Suite.
test.each([
  [3, [100, 106, 100, 102, 102], 5],
  [2, [100, 120], 10],
  [3, [100, undefined, 101, 100.5], 4],
  [3, [100], 3],
  [3, [undefined], 3],
  [2, [100, 110, 100, 300, 100, 300, 100, 300], 8],
])('%i scheduled passes of %j stop after %i', (scheduled, values, expected) => {
  expect(attempts(scheduled, values)).toBe(expected)
})

test('longer passes get fewer additions', () => {
  expect([130, 250, 3660].map((seconds) => attempts(2, [100, 120], seconds))).toEqual([8, 6, 2])
})

test('one value has not settled, nor has a quiet series with an outlier', () => {
  expect([[100], [100, 101], [0, 0], [...Array(20).fill(100), 105]].map(isSettled)).toEqual([false, true, true, false])
})
