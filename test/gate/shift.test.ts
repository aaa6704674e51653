import { describe, expect, test } from 'vitest'
import { chanceOf, doubling, shiftOf } from '../../analysis/gate/shift.ts'
import { relativeSeries } from '../../analysis/gate/siblings.ts'
import { compare } from '../../analysis/index.ts'
import { metric, provider, runOf, simple } from './runs.ts'

const cellOf = (before, current, options) => compare({ baselines: [before], current, ...options }).cells[0]

describe('a shift', () => {
  // A value of 0 keeps these off the logarithmic scale, where they can be worked out on paper.
  const before = [0, 2, 4]

  test("is Student's with equal counts, and Welch's otherwise", () => {
    expect(shiftOf({ before: [before], now: [0, 6, 12] })).toMatchObject({
      difference: 4,
      error: expect.closeTo(Math.sqrt(4 / 3 + 36 / 3)),
      df: 4,
    })
    expect(shiftOf({ before: [before], now: [0, 6] }).df).toBeCloseTo((4 / 3 + 9) ** 2 / ((4 / 3) ** 2 / 2 + 81))
    expect(shiftOf({ before: [before, before], now: [0, 6, 12] }).df).toBeCloseTo(
      (4 / 6 + 12) ** 2 / ((4 / 6) ** 2 / 4 + 144 / 2),
    )
  })

  test('on the plain scale ignores a drift that is in logarithms, and doubles by its baseline', () => {
    const series = { before: [before, before], now: [0, 6, 12] }
    expect(shiftOf(series, 9)).toEqual(shiftOf(series))
    expect(doubling(shiftOf(series))).toBe(2)
  })

  test('of nothing, with no noise, is an even chance', () => {
    expect(chanceOf(shiftOf({ before: [[5, 5]], now: [5, 5] }))).toBe(0.5)
  })
})

test.for([
  [[10, 10], [20, 20], /^regressed: 10 to 20 ms \(\+100.0%\), since run r$/],
  [[10, 10], [5, 5], /^improved: 10 to 5 ms \(-50.0%\)$/],
  [[0, 0], [5, 5], /^regressed: 0 to 5 ms, since run r$/],
  [[50, 100, 200], [50, 100, 200], /^inconclusive: .* about \d sandboxes a run to catch a doubling$/],
  [[50, 100, 200], [60, 120, 240], /^inconclusive: .* about \d\d sandboxes a run to tell that from noise$/],
  [[1, 100, 10_000], [1.2, 120, 12_000], /^inconclusive: .*no number of sandboxes/],
])('the reason for %j against %j', ([before, now, expected]) => {
  const { verdict, reason } = cellOf(simple(before), simple(now))
  expect(`${verdict}: ${reason}`).toMatch(expected)
})

test.for([
  ['runner', 'ms', 9, 'unchanged'],
  ['runner', 'ms', 11, 'regressed'],
  ['guest', 'ms', 9, 'regressed'],
  ['runner', 's', 9, 'regressed'],
])("on the %s's clock, in %s, a start that is %i slower is %s", ([clock, unit, more, verdict]) => {
  const start = (value) => simple([value, value], { id: 'lifecycle.sequential.tti', unit, workload: { clock } })
  expect(cellOf(start(5), start(5 + more)).verdict).toBe(verdict)
})

test.for([
  [{ attempts: 4, failures: 0 }, { attempts: 4, failures: 2 }, true],
  [{ attempts: 4, failures: 1 }, { attempts: 4, failures: 2 }, false],
  [{ attempts: 4, failures: 0 }, { attempts: 4, failures: 1 }, false],
  [{ attempts: 20, failures: 0 }, { attempts: 20, failures: 2 }, false],
  [{ attempts: 0, failures: 0 }, { attempts: 4, failures: 2 }, false],
])('whether a fall in success from %j to %j is steep', ([before, now, failed]) => {
  expect(compare({ baselines: [simple([1, 1], before)], current: simple([1, 1], now) }).failed).toBe(failed)
})

describe('a pipeline task, against the others in its sandbox', () => {
  const task = (name, values, rest) => metric(values, { id: `pipelines.app.${name}`, ...rest })
  const measured = (...metrics) => ({ provider: provider(metrics), metric: metrics[0] })

  test('leaves out itself, downloads and sandboxes with no sample, and needs two sandboxes', () => {
    const run = measured(
      task('build', [8, 18, 5]),
      task('lint', [4, 6, []]),
      task('clone', [9, 1, 9], { internet: true }),
    )
    const ratios = [expect.closeTo(2), expect.closeTo(3)]
    expect(relativeSeries([run], run)).toEqual({ before: [ratios], now: ratios })
    expect(relativeSeries([measured(task('build', [8]), task('lint', [4]))], run)).toBeUndefined()
  })

  test.for([
    ['slowed by itself', 1.3, 1, 'regressed'],
    ['slowed with the machine', 1.3, 1.3, 'inconclusive'],
    ['slowed by less than the threshold beyond the rest', 1.3, 1.25, 'inconclusive'],
    ['seems slow since the rest got faster', 1.12, 0.5, 'inconclusive'],
  ])('in a mixed fleet, one that %s', ([, build, lint, verdict]) => {
    const fleet = (factor) => [50, 100, 200, 400].map((speed) => speed * factor)
    const run = (a, b) => runOf([provider([task('build', fleet(a)), task('lint', fleet(b))])])
    expect(cellOf(run(1, 1), run(build, lint)).verdict).toBe(verdict)
  })
})
