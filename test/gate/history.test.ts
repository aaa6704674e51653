import { describe, expect, test } from 'vitest'
import { changesIn, judgeAll } from '../../analysis/gate/changes.ts'
import { applyGate } from '../../analysis/gate/gate.ts'
import { compare } from '../../analysis/index.ts'
import { seedOf } from '../support/seed.ts'
import { around, metric, nightOf, nightsAt, normals, provider, repeat } from './runs.ts'

const USUAL = repeat(10, 100)
const MODES = ['sequential', 'staggered', 'burst']

/** Each night after the usual ones, judged by all before it. A promoted day counts from the next. */
function judged(runs, { promoted = [], from = USUAL.length, ...options } = {}) {
  return runs.slice(from).map((current, index) => {
    const recent = runs.slice(0, from + index)
    return compare({ baselines: promoted.flatMap((day) => recent[day] ?? []), recent, current, ...options })
  })
}

const LETTERS = {
  unchanged: '.',
  suspect: '?',
  regressed: 'R',
  improved: '+',
  missing: 'M',
  inconclusive: '~',
  incomparable: '/',
}
const letters = (results, at = 0) => results.map(({ cells }) => LETTERS[cells[at]?.verdict] ?? '-').join('')
const story = (levels, options, shape) => letters(judged(nightsAt([...USUAL, ...levels], shape), options))

describe('the middle', () => {
  test.for([
    ['a bad night is weather', [150, 100, 100], '?..'],
    ['a change that holds is red, and green once it is gone', [140, 140, 140, 100, 100], '?RR..'],
    ['twice as slow is red at once', [200, 100], 'R.'],
    ['a small change must last longer', repeat(6, 118), '???RRR'],
    ['a change below the threshold is none', repeat(6, 107), '......'],
    ['a lasting loss never becomes the level', repeat(40, 150), `?${'R'.repeat(39)}`],
    ['one lucky night does not end it', [150, 150, 150, 100, 150], '?RR.R'],
    ['nor does a partial recovery', [300, 300, 300, 140, 140], 'RRRRR'],
    ['however near it comes', [300, 300, 300, 120, 120], 'RRRRR'],
    ['a lasting gain becomes the level, and a loss after it shows', [50, 50, 50, 50, 75, 75], '+++.?R'],
    ['a lucky night does not', [50, 100, 100], '+..'],
    ['a terrible night moves neither the level nor the spread', [5000, 100, 140, 140], 'R.?R'],
  ])('%s', ([, levels, expected]) => {
    expect(story(levels)).toBe(expected)
  })

  test('where higher is better, a fall is the loss', () => {
    expect(story([70, 70, 150], {}, (level) => [metric(around(level), { better: 'higher' })])).toBe('?R+')
  })

  test('a suspect cell is green, and both verdicts name the first night', () => {
    const [first, , third] = judged(nightsAt([...USUAL, 140, 140, 140]))
    expect(first).toMatchObject({ failed: false, cells: [{ since: 'n10', was: 'unchanged' }] })
    expect(third).toMatchObject({ failed: true, cells: [{ since: 'n10', sinceDate: '2026-01-11' }] })
    expect(third.cells[0].baseline).toBeCloseTo(100, -1)
  })

  test('a mild night before a step is not its first', () => {
    expect(judged(nightsAt([...USUAL, 114, 160, 160])).at(-1).cells[0]).toMatchObject({
      verdict: 'regressed',
      since: 'n11',
    })
  })

  test('a large loss on the second night is not absorbed', () => {
    expect(judged(nightsAt([100, ...repeat(12, 165)])).at(-1).cells[0]).toMatchObject({
      verdict: 'regressed',
      since: 'n1',
    })
  })

  test('a series that always swings is allowed to', () => {
    const swings = [100, 160, 70, 130, 80, 150, 100, 65, 140, 90]
    expect(judged(nightsAt([...swings, 145, 145])).map(({ failed }) => failed)).toEqual([false, false])
  })

  test('a threshold and a rule hold here too', () => {
    expect(story([140, 140], { threshold: 0.5 })).toBe('..')
    expect(story([300, 300], { rules: [{ gate: false }] })).toBe('~~')
  })

  test('related cells together show what none does alone', () => {
    const noisy = (together) => (level, day) =>
      MODES.map((mode, index) => {
        const noise = Math.exp(0.17 * Math.sin(2 * day + 2.1 * index))
        return metric(around(level * noise), { id: together ? `lifecycle.${mode}.tti` : `${mode}.tti` })
      })
    const failed = (together) => judged(nightsAt([...USUAL, 128, 128], noisy(together))).at(-1).failed
    expect([failed(true), failed(false)]).toEqual([true, false])
  })

  test('one sandbox is gated from its history, and at once on a gross change', () => {
    const one = (level) => [metric([level])]
    expect([story([150, 150], {}, one), story([250, 100], {}, one), story([350], {}, one)]).toEqual(['?R', '?.', 'R'])
  })

  test("one sandbox is allowed the stalls that the provider's others have shown", () => {
    const stalling = (level, day) => [metric([level]), metric([...around(100), day === 6 ? 600 : 100], { id: 'm.y' })]
    expect([story([500, 100], {}, stalling), story([1100], {}, stalling)]).toEqual(['?.', 'R'])
  })

  test('values of zero give verdicts and finite figures', () => {
    const [same, worse] = judged(nightsAt([...repeat(11, 0), 5]))
    expect([same.cells[0].verdict, worse.cells[0].verdict]).toEqual(['unchanged', 'regressed'])
    expect(JSON.stringify(worse)).not.toMatch(/null|NaN|Infinity/)
  })
})

describe('acceptance', () => {
  test.for([
    ['promoting a red night makes it the level', [150, 150, 150, 150, 220, 220], [11], '?R..?R'],
    ['so does promoting its first', [150, 150, 150], [10], '?..'],
    ['an earlier baseline accepts nothing', [150, 150, 150], [9], '?RR'],
    ['also when a smaller loss follows it', [1000, 140, 190], [10], 'R?R'],
    ['a promoted night that was weather is forgotten', [300, 100, 150, 150], [10], 'R.?R'],
  ])('%s', ([, levels, promoted, expected]) => {
    expect(story(levels, { promoted })).toBe(expected)
  })

  test('the promoted run itself is green, and the next says that it was accepted', () => {
    const runs = nightsAt([...USUAL, 200, 200, 200])
    expect(compare({ baselines: [runs[11]], recent: runs.slice(0, 12), current: runs[11] }).failed).toBe(false)
    expect(judged(runs, { promoted: [11] }).at(-1).cells[0]).toMatchObject({ was: 'regressed', accepted: true })
  })

  test('slow drift adds up against a baseline, until a later one accepts it', () => {
    const creeping = nightsAt([...USUAL, ...Array.from({ length: 50 }, (_, day) => 100 * 1.007 ** day)])
    expect(judged(creeping).some(({ failed }) => failed)).toBe(false)
    expect(judged(creeping, { promoted: [5] }).at(-1).cells[0]).toMatchObject({ verdict: 'regressed', aspect: 'drift' })
    expect(judged(creeping, { promoted: [5, 57] }).at(-1).failed).toBe(false)
  })

  test("accepting a red provider does not accept another's suspect night", () => {
    const at = (id, level) => provider([metric(around(level))], { id })
    const runs = [...USUAL, 0, 0].map((_, day) =>
      nightOf(day, [at('a', day < 10 ? 100 : 300), at('b', day < 10 ? 100 : 160)]),
    )
    const red = applyGate(runs[10], { baselines: [], recent: runs.slice(0, 10) }, {})
    const { cells } = compare({ baselines: [red], recent: runs.slice(0, 11), current: runs[11] })
    expect(cells.map(({ verdict }) => verdict)).toEqual(['unchanged', 'regressed'])
  })

  test('failures that creep up add up against a baseline', () => {
    const failing = (level, day) => [metric(around(level, 100), { failures: day >> 1 })]
    expect(judged(nightsAt(repeat(50, 100), failing), { promoted: [2], from: 49 })[0].cells[0]).toMatchObject({
      verdict: 'regressed',
      aspect: 'failures',
    })
  })

  test('a red loss stays red through a change of workload', () => {
    const changing = (level, day) => [metric(around(level), { workload: { new: day > 12 } })]
    expect(judged(nightsAt([...USUAL, ...repeat(6, 150)], changing)).at(-1).failed).toBe(true)
  })

  test('a baseline keeps a loss red after it has filled a short history', () => {
    const runs = nightsAt([100, ...repeat(30, 150)])
    expect(compare({ baselines: [runs[0]], recent: runs.slice(-15, -1), current: runs.at(-1) }).failed).toBe(true)
  })

  test('a run that is already in the history, or is there twice, is one night', () => {
    const runs = nightsAt([...USUAL, 140, 100])
    expect(compare({ baselines: [], recent: runs.slice(0, 11), current: runs[10] }).cells[0].verdict).toBe('suspect')
    const twice = [...runs.slice(0, 11), structuredClone(runs[10])]
    expect(compare({ baselines: [], recent: twice, current: runs[11] }).cells[0].was).toBe('suspect')
  })
})

describe('the tail and failures', () => {
  /** The quick profile's 20 starts. `bad` gives each night's number of slow or failed ones, which fall on different modes. */
  const quick = (kind, bad) => (level, day) =>
    MODES.map((mode, index) => {
      const count = mode === 'sequential' ? 10 : 5
      const hit = Math.min(Math.ceil(Math.max((bad[day - USUAL.length] ?? 0) - index, 0) / 3), count)
      const values = [...around(level, count - hit), ...(kind === 'tail' ? repeat(hit, 10 * level) : [])]
      return metric(values, { id: `lifecycle.${mode}.tti`, attempts: count, failures: kind === 'tail' ? 0 : hit })
    })
  const run = (kind, bad, options) => judged(nightsAt([...USUAL, ...bad.map(() => 100)], quick(kind, bad)), options)

  test.for(['tail', 'failures'])('a tenth in the %s is suspect, then red, until it ends or is accepted', (kind) => {
    const results = run(kind, [2, 2, 2, 0])
    expect(letters(results, 1)).toBe('?RR.')
    expect(results[2].cells[1]).toMatchObject({
      aspect: kind,
      since: 'n10',
      reason: expect.stringContaining('0% to 10%'),
    })
    expect(letters(run(kind, [2, 2, 2, 2], { promoted: [11] }), 1)).toBe('?R..')
    expect(run(kind, [1, 0, 1, 1, 0, 3, 0]).some(({ failed }) => failed)).toBe(false)
  })

  test('an outage is red at once', () => {
    expect(run('failures', [9])[0].failed).toBe(true)
  })

  test('one mode that gives no figure is suspect for a night, and then missing', () => {
    const runs = nightsAt([...USUAL, 100, 100], quick('failures', []))
    for (const {
      providers: [only],
    } of runs.slice(-2)) {
      const { id } = only.metrics.shift()
      only.gaps.push({ test: 't', metrics: [id], outcome: 'failed', reason: 'r', attempts: 10, failures: 10 })
    }
    expect(letters(judged(runs), 1)).toBe('?M')
  })
})

test('with the drift of real providers, dozens of cells are seldom red, and one that doubles is', () => {
  const normal = normals(seedOf('simulated nights'))
  const ids = MODES.flatMap((mode) =>
    ['tti', 'create', 'first-command', 'teardown'].map((part) => `lifecycle.${mode}.${part}`),
  )
  const night = (day, slowed) => {
    const weather = 0.06 * normal()
    const metricOf = (id, count) => {
      const level = weather + 0.05 * normal() + (id === slowed ? Math.LN2 : 0)
      return metric(
        Array.from({ length: count }, () => 300 * Math.exp(level + 0.15 * normal())),
        { id },
      )
    }
    const singles = Array.from({ length: 30 }, (_, index) => metricOf(`pts.w${index}`, 1))
    return nightOf(day, [provider([...ids.map((id) => metricOf(id, id.includes('seq') ? 10 : 5)), ...singles])])
  }
  const runs = Array.from({ length: 300 }, (_, day) => night(day))
  const losses = changesIn(judgeAll(runs)).filter(({ cell }) => cell.verdict === 'regressed')
  expect(new Set(losses.map(({ from }) => from)).size).toBeLessThanOrEqual(9)

  const caught = Array.from({ length: 30 }, (_, at) => {
    const recent = [...runs.slice(at * 9, at * 9 + 14), night(400, ids[0])]
    const { cells } = compare({ baselines: [], recent, current: night(401, ids[0]) })
    return cells.find(({ metric }) => metric === ids[0]).verdict === 'regressed'
  })
  expect(caught.filter(Boolean).length).toBeGreaterThanOrEqual(21)
})

describe('with a baseline and no history', () => {
  const cellAfter = (days, level, rest, values = around(level)) =>
    compare({
      baselines: [nightOf(0, [provider([metric(around(100, values.length), rest)])])],
      current: nightOf(days, [provider([metric(values, rest)])]),
    }).cells[0]

  test.for([
    [0, 120, {}, 'regressed'],
    [1, 115, {}, 'suspect'],
    [1, 135, {}, 'regressed'],
    [30, 135, {}, 'suspect'],
    [1, 130, { id: 'lifecycle.sequential.tti' }, 'suspect'],
    [1, 140, { id: 'pts.stream.copy' }, 'suspect'],
    [400, 200, { id: 'pts.stream.copy' }, 'regressed'],
  ])('after %i days, %i against 100 on %j is %s', ([days, level, rest, verdict]) => {
    expect(cellAfter(days, level, rest).verdict).toBe(verdict)
  })

  test('a slow tenth of many sandboxes is red', () => {
    expect(cellAfter(30, 100, {}, [...around(100, 90), ...around(1000)])).toMatchObject({
      verdict: 'regressed',
      aspect: 'tail',
    })
  })

  test('promoting a run accepts it, though the older baselines remain', () => {
    const runs = nightsAt([100, 100, 100, 200, 200, 420])
    const verdict = (current) => compare({ baselines: runs.slice(0, 4), current }).cells[0].verdict
    expect([verdict(runs[4]), verdict(runs[5])]).toEqual(['unchanged', 'regressed'])
  })
})
