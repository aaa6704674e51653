import { describe, expect, test } from 'vitest'
import { applyGate } from '../../analysis/gate/gate.ts'
import { compare } from '../../analysis/index.ts'
import { metric, provider, runOf, simple } from './runs.ts'

const STEADY = [99, 100, 101, 100, 102, 98]
const SLOW = STEADY.map((value) => 2 * value)
const cellsOf = (before, current, options) =>
  compare({ baselines: [before], current, ...options }).cells.map(({ verdict, reason }) => `${verdict}: ${reason}`)

describe('a metric that the run lacks', () => {
  const source = { file: 'git.bench.ts', name: 'clones', metrics: ['pts.git'] }
  const before = simple(STEADY, { id: 'pts.git' }, { tests: [source] })
  const gap = (outcome, test = 'git.bench.ts > clones') => ({ gaps: [{ test, metrics: [], outcome, reason: 'r' }] })
  const FILTERED = { files: ['some'] }
  const UNRECORDED = ['missing: this run did not record it']

  test.for([
    ['has no sample', { metrics: [metric([[]], { id: 'pts.git' })] }, {}, UNRECORDED],
    ['is of a selected suite', {}, { suites: ['pts'] }, UNRECORDED],
    ['was omitted', {}, { omitted: ['pts'] }, []],
    ['only starts like what was omitted', {}, { omitted: ['pts.g'] }, UNRECORDED],
    ['is of a test that failed', gap('failed'), FILTERED, ['missing: its test failed: r']],
    ['is of a test that was skipped', gap('skipped'), FILTERED, ['missing: its test was skipped: r']],
    ['is of a test with no figure', gap('missing'), FILTERED, ['missing: its test gave no figure: r']],
    ['is not of the file that failed', gap('failed', 'fio.bench.ts > reads'), FILTERED, []],
    ['is of a test that the filter let run', { tests: [source] }, FILTERED, UNRECORDED],
    [
      'is not of the tests that ran',
      {
        tests: [
          { ...source, name: 'a' },
          { ...source, file: 'a' },
        ],
      },
      FILTERED,
      [],
    ],
  ])('and that %s', ([, rest, selection, expected]) => {
    expect(cellsOf(before, runOf([provider([], rest)], { selection }))).toEqual(expected)
  })

  test("is expected whichever suites run, if it is the user's own", () => {
    expect(cellsOf(simple(STEADY), runOf([provider([])], { selection: { suites: ['pts'] } }))).toEqual(UNRECORDED)
  })

  test('does not fail if it is not gated', () => {
    expect(cellsOf(before, runOf([provider([])]), { rules: [{ gate: false }] })).toEqual([
      'inconclusive: absent, but not gated, as a rule says so',
    ])
  })
})

test("a plan does not make a variant, and a custom provider's options are only flagged", () => {
  const on = (kind, variant) => simple(STEADY, {}, { kind, variant })
  expect(cellsOf(on('e2b', { plan: 'hobby' }), on('e2b', { plan: 'pro' }))[0]).toMatch(/^unchanged/)
  expect(compare({ baselines: [on('custom', { a: 1 })], current: on('custom', { a: 2 }) })).toMatchObject({
    cells: [{ verdict: 'unchanged' }],
    flags: [expect.stringContaining('the options changed')],
  })
})

test("each provider's changes are flagged against its own latest baseline", () => {
  const on = (id, cpuModel) => provider([], { id, environments: [{ cpuModel }] })
  const runner = (cpus) => ({ runner: { os: 'linux', arch: 'x64', cpus, cpuModel: 'R' } })
  const baselines = [runOf([on('a', 'A'), on('b', 'B')], runner(2)), runOf([on('a', 'A')], runner(4))]
  expect(compare({ baselines, current: runOf([on('a', 'A'), on('b', 'C')], runner(4)) }).flags).toEqual([
    'b: the runner changed from linux x64, 2 x R to linux x64, 4 x R',
    'b: the CPU model changed from B to C',
  ])
})

test('cells are in the order of providers, and then of metrics', () => {
  const both = (id) =>
    provider(
      ['m.z', 'm.a'].map((name) => metric(STEADY, { id: name })),
      { id },
    )
  const { cells } = compare({ baselines: [], current: runOf([both('q'), both('p')]) })
  expect(cells.map((cell) => `${cell.provider} ${cell.metric}`)).toEqual(['q m.a', 'q m.z', 'p m.a', 'p m.z'])
})

test('a rehearsal is not gated, alone or beside a real provider, and an empty run is', () => {
  const rehearsed = provider([metric(SLOW)], { id: 'r', source: 'rehearsal' })
  const baselines = [runOf([provider([metric(STEADY)]), provider([metric(STEADY)], { id: 'r' })])]
  const alone = runOf([rehearsed])
  expect(applyGate(alone, { baselines }, {})).toBe(alone)
  expect(applyGate(runOf([provider([metric(STEADY)]), rehearsed]), { baselines }, {})).toMatchObject({
    passed: true,
    gate: { cells: [{ provider: 'p' }] },
  })
  expect(applyGate(runOf([]), { baselines }, {})).toMatchObject({
    passed: false,
    gate: { cells: [{ verdict: 'missing' }, { verdict: 'missing' }] },
  })
})

test('a budget says which way it points, and one for an absent provider is no failure', () => {
  const checksOf = (better, rule) =>
    compare({ baselines: [], current: simple(STEADY, { better }), rules: [rule] }).checks
  expect(['lower', 'higher'].flatMap((better) => checksOf(better, { budget: { p50: 100 } }))).toMatchObject([
    { outcome: 'passed', reason: '100 ms, against a budget of at most 100' },
    { outcome: 'passed', reason: '100 ms, against a budget of at least 100' },
  ])
  expect(checksOf('lower', { provider: 'other', budget: { p50: 1 } })).toEqual([])
})
