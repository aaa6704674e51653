import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { mean, percentile } from '../../analysis/statistics.ts'
import { isSettled } from '../../suites/pts/convergence.ts'
import { expectedMetrics, metricOf } from '../../suites/pts/phoronix/catalog.ts'
import { readComposite } from '../../suites/pts/phoronix/composite.ts'
import { lacks } from '../support/programs.ts'

const own = (name) => readFileSync(join(import.meta.dirname, '../data/pts', `${name}.xml`), 'utf8')
const flat = (xml) => readComposite(xml).results.map((result) => ({ ...result, ...result.entries[0] }))

describe('our samples', () => {
  test('every trial is kept, in order', () => {
    const [{ samples, better, scale }] = flat(own('multi-pass'))
    expect([
      samples.length,
      Math.round(mean(samples)),
      percentile(
        samples.toSorted((a, b) => a - b),
        50,
      ),
    ]).toEqual([15, 534, 520])
    expect([samples[0], better, scale, isSettled(samples)]).toEqual([360, 'lower', 'Milliseconds', false])
  })

  test('two scales are two results', () => {
    const seen = flat(own('two-scales')).map(({ scale, samples }) => [scale, samples.length, Math.round(mean(samples))])
    expect(seen).toEqual([
      ['MB/s', 10, 259],
      ['IOPS', 10, 66350],
    ])
  })

  test('a failure has no value and a reason', () => {
    const [{ samples, attempts, error }] = flat(own('all-failed'))
    expect([samples, attempts.length, error]).toEqual([[], 3, expect.stringContaining('simulated failure')])
  })

  test('a failure among successes shows only in the attempts', () => {
    const [{ samples, attempts, error }] = flat(own('one-trial-failed'))
    expect([samples, attempts.length, error]).toEqual([[100, 101, 100.5], 4, undefined])
  })

  test.each([
    ['converges', 5, true],
    ['never-converges', 10, false],
  ])('%s', (name, count, settled) => {
    const [{ samples }] = flat(own(name))
    expect([samples.length, isSettled(samples)]).toEqual([count, settled])
  })

  test('lost scales are absent', () => {
    expect(flat(own('fio-lost-scales')).map((each) => [each.arguments, each.scale, each.samples])).toEqual([
      ['equal', 'MB/s', [600, 600]],
      ['mixed', 'MB/s', [600, 612]],
      ['mixed', 'IOPS', [610]],
      ['gib', 'IOPS', [18400, 18400]],
    ])
  })
})

const folder = join(process.env.SANDBOX_BENCH_REFERENCE_DATA ?? '', 'samples/pts-recorded')

// Other people's data is not in the repository, so it is required only where its folder is named.
describe.skipIf(!process.env.SANDBOX_BENCH_REFERENCE_DATA || lacks(folder, existsSync(folder)))(
  'recorded samples',
  () => {
    const text = (name) => readFileSync(join(folder, `${name}.xml`), 'utf8')
    const metrics = (name) => flat(text(name)).map((each) => [...Object.values(metricOf(each)), each.samples])

    test('STREAM is identified by description, not position', () => {
      const seen = metrics('daytona-stream')
      expect(seen.map(([id, , , samples]) => [id, samples.length])).toEqual(
        ['copy', 'scale', 'triad', 'add'].map((name) => [`pts.stream.${name}`, 5]),
      )
      expect(mean(seen[0][3])).toBeCloseTo(21708.8, 1)
    })

    test('hardlink, fio and pgbench', () => {
      expect(['daytona-hardlink', 'docker-fio-seq-read', 'docker-pgbench-read-only'].flatMap(metrics)).toEqual([
        ['pts.hardlink', 'bogo ops/s', 'higher', [6.52, 6.82, 6.56]],
        ['pts.fio.seq-read.bandwidth', 'MiB/s', 'higher', [1792]],
        ['pts.fio.seq-read.iops', 'IOPS', 'higher', [1791]],
        ['pts.pgbench.read-only.tps', 'TPS', 'higher', [70329.161236]],
        ['pts.pgbench.read-only.latency', 'ms', 'lower', [0.711]],
      ])
    })

    test('a failed fio has no scale and no system, and its metrics can still be named', () => {
      const { systems, results } = readComposite(text('modal-gvisor-fio-failed'))
      expect(systems).toEqual([])
      expect(results).toMatchObject([{ scale: '', better: undefined, entries: [{ samples: [] }] }])
      expect(metricOf(results[0])).toBeUndefined()
      expect(expectedMetrics(results[0]).map(({ id }) => id)).toEqual([
        'pts.fio.rand-read.bandwidth',
        'pts.fio.rand-read.iops',
      ])
    })

    test('a partial pipeline', () => {
      const tasks = flat(text('docker-pipeline-partial'))
      const count = (matches) => tasks.filter(matches).length
      expect([tasks.length, count(({ samples }) => samples.length), count(({ error }) => error)]).toEqual([11, 4, 7])
    })
  },
)

describe('unusual files', () => {
  const good = own('converges')

  test('a BOM and CRLF change nothing', () => {
    expect(readComposite(`\uFEFF${good.replaceAll('\n', '\r\n')}`)).toEqual(readComposite(good))
  })

  test('each system has its entry, and a true zero is a value', () => {
    const merged = good.replace(
      '</Data>',
      '<Entry><Identifier>007 &amp; &#233;</Identifier><Value>0</Value></Entry></Data>',
    )
    expect(readComposite(merged).results[0].entries).toMatchObject([
      { system: 'sample', samples: [100, 106, 100, 102, 102] },
      { system: '007 & é', samples: [0] },
    ])
  })

  test("a sensor's line graph is not read as trials", () => {
    expect(flat(good.replace('BAR_GRAPH', 'LINE_GRAPH'))).toMatchObject([{ samples: [], error: /LINE_GRAPH/ }])
  })

  test('a file cut anywhere is refused', () => {
    for (let end = 0; end < good.trimEnd().length; end++)
      expect(() => readComposite(good.slice(0, end))).toThrow('Not a usable composite.xml')
  })

  test.each([
    ['{"results": []}', 'not XML'],
    ['<html><body>404</body></html>', 'root is not'],
    ['<PhoronixTestSuite><Options/></PhoronixTestSuite>', 'neither'],
    ['<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><PhoronixTestSuite>&b;</PhoronixTestSuite>', 'DOCTYPE'],
    [good.replace('100:106', '100::106'), 'not a number'],
    [good.replace('100:106', '1e999:106'), 'not a number'],
    [good.replace('{"test-run', '{test-run'), 'JSON of local/settle-1.0.0 is damaged'],
    [good.replace('<Scale>', '<Scale>a</Scale><Scale>'), 'Scale'],
  ])('refusal %#', (xml, message) => {
    expect(() => readComposite(xml)).toThrow(message)
  })
})

test('the catalog knows no other options, scale or profile', () => {
  const description = 'Scaling Factor: 100 - Clients: 50 - Mode: Read Write'
  const known = { identifier: 'pts/pgbench-1.15.0', description, scale: 'TPS' }
  expect(metricOf(known)?.id).toBe('pts.pgbench.read-write.tps')
  for (const change of [
    { description: description.replace('50', '500') },
    { scale: 'ms' },
    { identifier: 'pts/x-1.0.0' },
  ])
    expect(metricOf({ ...known, ...change })).toBeUndefined()
})
