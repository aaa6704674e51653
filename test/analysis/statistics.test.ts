import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { summarize } from '../../analysis/index.ts'
import { seedOf } from '../support/seed.ts'

test('percentiles are R type 7', () => {
  expect(summarize([40, 10, 30, 20])).toEqual({
    n: 4,
    min: 10,
    p10: expect.closeTo(13),
    p25: 17.5,
    p50: 25,
    p75: 32.5,
    p90: expect.closeTo(37),
    p95: expect.closeTo(38.5),
    p99: expect.closeTo(39.7),
    max: 40,
    mean: 25,
    deviation: expect.closeTo(12.90994, 4),
  })
})

test('the tail is never trimmed: 95 starts of 100 ms and 5 of 30 s have a p99 of 30 s', () => {
  expect(summarize([...Array(95).fill(100), ...Array(5).fill(30_000)])).toMatchObject({ p50: 100, p99: 30_000 })
})

test('one sample has no deviation, and none is an error', () => {
  expect(summarize([0])).toMatchObject({ n: 1, p50: 0, p99: 0, deviation: null })
  expect(() => summarize([])).toThrow('at least one sample')
})

test('percentiles ascend from the minimum to the maximum', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer(), { minLength: 1 }), (values) => {
      const { min, p10, p25, p50, p75, p90, p95, p99, max } = summarize(values)
      const points = [min, p10, p25, p50, p75, p90, p95, p99, max]
      expect(points).toEqual(points.toSorted((a, b) => a - b))
      expect([min, max]).toEqual([Math.min(...values), Math.max(...values)])
    }),
    { seed: seedOf('percentiles') },
  )
})
