import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { chanceOfFailures, criticalT, tailOfT } from '../../analysis/distributions.ts'
import { applyGate } from '../../analysis/gate/gate.ts'
import { compare } from '../../analysis/index.ts'
import { seedOf } from '../support/seed.ts'
import { metric, normals, provider, runOf, simple } from './runs.ts'

const STEADY = [99, 100, 101, 100, 102, 98]
const times = (factor, values = STEADY) => values.map((value) => value * factor)
const cellOf = (before, now, options) => compare({ baselines: [before].flat(), current: now, ...options }).cells[0]

test('the distributions match their tables', () => {
  expect(criticalT(0.025, 10)).toBeCloseTo(2.228, 3)
  expect(tailOfT(4.604, 4)).toBeCloseTo(0.005, 5)
  expect(chanceOfFailures({ attempts: 12, failures: 0 }, { attempts: 12, failures: 6 })).toBeCloseTo(924 / 134_596, 8)
})

describe('verdicts', () => {
  test.each([
    [2, 'lower', 'regressed'],
    [2, 'higher', 'improved'],
    [0.5, 'higher', 'regressed'],
    [1.15, 'lower', 'regressed'],
    [1.08, 'lower', 'unchanged'],
    [1, 'lower', 'unchanged'],
  ])('%d times the baseline, where %s is better: %s', (factor, better, verdict) => {
    const { failed, cells } = compare({
      baselines: [simple(STEADY, { better })],
      current: simple(times(factor), { better }),
    })
    expect([cells[0].verdict, failed]).toEqual([verdict, verdict === 'regressed'])
  })

  test('19, 20, 21 against 9, 10, 11 runs/s is no tie', () => {
    expect(cellOf(simple([19, 20, 21], { better: 'higher' }), simple([9, 10, 11], { better: 'higher' })).verdict).toBe(
      'regressed',
    )
  })

  test('fifty passes in one sandbox are one observation, and noise asks for more sandboxes', () => {
    const passes = (value) => simple([Array.from({ length: 50 }, (_, index) => value + index / 50)])
    expect(cellOf(passes(100), passes(200))).toMatchObject({ verdict: 'inconclusive', needed: 3 })
    const noisy = cellOf(simple([70, 100, 140]), simple([90, 130, 180]))
    expect(noisy).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining(`${noisy.needed} sandboxes`),
    })
    expect(noisy.needed).toBeGreaterThan(3)
  })

  test.each([
    [[0, 0, 0], [0, 0, 0], 'unchanged'],
    [[0, 0, 0], [5, 5, 5], 'regressed'],
    [[5, 5], [10, 10], 'regressed'],
    [[-5, -6, -4, -5], [20, 21, 19, 20], 'regressed'],
  ])('%j against %j is %s, with finite figures', (before, now, verdict) => {
    const cell = cellOf(simple(before), simple(now))
    expect(cell.verdict).toBe(verdict)
    expect(Object.values(cell).filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([])
  })

  test('a shift within the drift between baselines is no regression, and a doubling still is', () => {
    const history = [1, 1.15, 0.88, 1.1, 0.92].map((factor) => simple(times(factor)))
    expect(cellOf(history[0], simple(times(1.18))).verdict).toBe('regressed')
    expect(cellOf(history, simple(times(1.18))).verdict).toBe('suspect')
    expect(cellOf(history, simple(times(2))).verdict).toBe('regressed')
  })

  const machine = (facts) => ({
    environments: [{ sandboxes: ['s0'], vcpus: 4, memoryMiB: 8000, cpuModel: 'A', ...facts }],
  })
  test.each([
    ['engine', { workload: { engine: 'pts' } }, machine()],
    ['unit', { unit: 's' }, machine()],
    ['size', {}, machine({ vcpus: 2 })],
    ['variant', {}, { ...machine(), variant: { class: 'vm' } }],
    ['rehearsal', {}, { ...machine(), source: 'rehearsal' }],
  ])('another %s is incomparable', (word, metricRest, providerRest) => {
    const cell = cellOf(simple(STEADY, {}, machine()), simple(times(2), metricRest, providerRest))
    expect(cell).toMatchObject({ verdict: 'incomparable', reason: expect.stringContaining(word) })
  })

  test('another vantage or CPU model is flagged, and still compared', () => {
    const at = (vantage, cpuModel) => ({ ...simple(STEADY, {}, machine({ cpuModel })), runner: { vantage } })
    const { flags, cells } = compare({ baselines: [at('desk', 'A')], current: at('ci', 'B') })
    expect(flags).toEqual(['p: the vantage changed from desk to ci', 'p: the CPU model changed from A to B'])
    expect(cells[0].verdict).toBe('unchanged')
  })

  test('a metric that depends on the internet is gated only on request', () => {
    const [before, now] = [1, 2].map((factor) => simple(times(factor), { internet: true }))
    expect(cellOf(before, now)).toMatchObject({ verdict: 'inconclusive', change: expect.closeTo(1) })
    expect(cellOf(before, now, { internet: true }).verdict).toBe('regressed')
  })

  test('a rule overrides the bench file, which overrides the default', () => {
    const [before, now] = [simple(STEADY), simple(times(1.3), { threshold: 0.5 })]
    expect(cellOf(before, now).verdict).toBe('unchanged')
    expect(cellOf(before, now, { rules: [{ metric: 'm.*', provider: 'p', threshold: 0.2 }] }).verdict).toBe('regressed')
    expect(cellOf(before, now, { rules: [{ provider: 'other', threshold: 0.2 }] }).verdict).toBe('unchanged')
  })
})

describe('absence', () => {
  const baselines = [simple(STEADY, { id: 'pts.git' })]
  test.each([
    ['the metric is gone', runOf([provider([])]), true],
    ['the provider is gone', runOf([]), true],
    [
      'its test was skipped under a filter',
      runOf([provider([], { gaps: [{ test: 't', metrics: ['pts.git'], outcome: 'skipped', reason: 'r' }] })], {
        selection: { files: ['git'] },
      }),
      true,
    ],
    ['the provider was not selected', runOf([], { selection: { providers: [] } }), false],
    ['its suite was not selected', runOf([provider([])], { selection: { suites: ['trials'] } }), false],
    ['a filter left it out', runOf([provider([])], { selection: { files: ['fio'] } }), false],
  ])('when %s', (_name, current, failed) => {
    expect(compare({ baselines, current })).toMatchObject({ failed, cells: failed ? [{ verdict: 'missing' }] : [] })
  })

  test.each([
    [100, 1, false],
    [100, 15, true],
    [12, 6, true],
    [10, 1, false],
  ])('of %i attempts %i now fail', (attempts, failures, failed) => {
    expect(
      compare({ baselines: [simple(STEADY, { attempts })], current: simple(STEADY, { attempts, failures }) }).failed,
    ).toBe(failed)
  })

  test('a gate that can decide nothing fails unless that is allowed, and one with no baseline passes', () => {
    expect(applyGate(simple([1]), { baselines: [simple([1], { unit: 's' })] }, {}).passed).toBe(false)
    expect(applyGate(simple([1]), { baselines: [simple([1], { unit: 's' })] }, { allowUndecided: true }).passed).toBe(
      true,
    )
    expect(applyGate(simple([1]), { baselines: [] }, {})).toMatchObject({
      passed: true,
      checks: [{ reason: expect.stringContaining('no baseline') }],
    })
  })
})

test.each([
  [{ budget: { p95: 102 } }, 'lower', false],
  [{ budget: { p95: 101 } }, 'lower', true],
  [{ budget: { min: 99 } }, 'higher', true],
  [{ metric: 'm.typo', budget: { p95: 1000 } }, 'lower', true],
])('the budget %j, where %s is better, needs no baseline', (rule, better, failed) => {
  expect(compare({ baselines: [], current: simple(STEADY, { better }), rules: [rule] }).failed).toBe(failed)
})

describe('properties', () => {
  const seed = seedOf('gate properties')

  test.each([
    ['small noise', 0.05, 6, 1, 0],
    ['large noise', 0.4, 10, 1, 0],
    ['three sandboxes', 0.3, 3, 1, 0],
    ['daily drift and five baselines', 0.05, 6, 5, 0.1],
  ])(
    'with %s, unchanged runs of 20 metrics fail no more often than 4%% allows',
    (_name, noise, sandboxes, history, drift) => {
      const normal = normals(seed)
      const sample = (day) => Array.from({ length: sandboxes }, () => 100 * Math.exp(day + noise * normal()))
      const run = () =>
        runOf([
          provider(Array.from({ length: 20 }, (_, index) => metric(sample(drift * normal()), { id: `m.${index}` }))),
        ])
      const red = Array.from(
        { length: 400 },
        () => compare({ baselines: Array.from({ length: history }, run), current: run() }).failed,
      )
      // At a rate of 4%, 16 of 400 fail on average, and more than 32 for about one seed in 10,000.
      expect(red.filter(Boolean).length).toBeLessThanOrEqual(32)
    },
  )

  test("the quick profile's ten starts catch a doubling among 60 metrics, with 25% noise", () => {
    const normal = normals(seed)
    const sample = (factor) => Array.from({ length: 10 }, () => 100 * factor * Math.exp(0.25 * normal()))
    const run = (factor) =>
      runOf([
        provider(Array.from({ length: 60 }, (_, index) => metric(sample(index ? 1 : factor), { id: `m.${index}` }))),
      ])
    const caught = Array.from({ length: 50 }, () => cellOf(run(1), run(2)).verdict === 'regressed')
    expect(caught.filter(Boolean).length).toBeGreaterThanOrEqual(45)
  })

  const values = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 2, maxLength: 8 })
  test('a verdict ignores the order of sandboxes and the scale, and a run never regresses against itself', async () => {
    await fc.assert(
      fc.property(values, values, (before, now) => {
        const { verdict } = cellOf(simple(before), simple(now))
        expect(cellOf(simple(times(1024, before).reverse()), simple(times(1024, now).reverse())).verdict).toBe(verdict)
        expect(['unchanged', 'inconclusive']).toContain(cellOf(simple(now), simple(now)).verdict)
        if (verdict === 'regressed') expect(cellOf(simple(before), simple(times(2, now))).verdict).toBe('regressed')
      }),
      { seed, numRuns: 300 },
    )
  })
})
