import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { fromHpc, hpcSchema } from '../../analysis/import/hpc.ts'
import { runDocumentSchema } from '../../analysis/index.ts'
import { fromComposite } from '../../suites/pts/import.ts'
import { readComposite } from '../../suites/pts/phoronix/composite.ts'

describe('an hpc run', () => {
  const metric = (metricId, indices, suite = 'system') => ({
    metricId,
    sourceFile: `${suite}/result.xml`,
    samples: indices.map((index) => 10 + index),
    ...(indices.length > 1 && { replicates: indices.map((index) => ({ index, samples: [10 + index] })) }),
  })
  const git = (...indices) => metric('git_seconds', indices)
  const gap = (cause, outcome = 'failed') => ({ id: 'system', outcome, reason: 'It broke.', cause })
  const read = (providers, more = {}) => {
    const named = providers.map((provider, index) => ({ providerId: 'abc'[index], metrics: [], ...provider }))
    const run = fromHpc(hpcSchema.parse({ schemaVersion: '4', runId: '1', providers: named, ...more }))
    return runDocumentSchema.parse(run).providers
  }
  const started = (count) =>
    Array.from({ length: count }, (_, replicateIndex) => ({ cell: { suite: 'system', replicateIndex } }))

  test.each([
    ['none failed', [{ metrics: [git(0, 1)] }, { metrics: [git(0, 1, 2)] }], '0 of 2'],
    ['a number is absent', [{ metrics: [git(0, 3)] }], '2 of 4'],
    ['the last ones failed alike', [{ metrics: [git(0)], gaps: [gap()] }, { metrics: [git(0, 1, 2)] }], '2 of 3'],
    ['a sandbox was lost', [{ metrics: [git(0, 1)], gaps: [gap({ kind: 'sandbox-lost' })] }], '1 of 3'],
    ['another metric failed', [{ metrics: [git(0, 1)], gaps: [gap({ metricIds: ['other'] })] }], '0 of 2'],
    ['one was skipped', [{ metrics: [git(0, 2)], gaps: [gap(undefined, 'skipped')] }], '0 of 2'],
    ['more sandboxes started', [{ metrics: [git(0, 1)], artifactEvidence: started(3) }], '1 of 3'],
  ])('counts the failed replicates when %s', (_name, providers, expected) => {
    const [{ failures, attempts }] = read(providers)[0].metrics
    expect(`${failures} of ${attempts}`).toBe(expected)
  })

  test('a fio scale that PTS lost is no failure of the sandbox', () => {
    const metrics = [metric('fio_case_mb_per_s', [0, 1]), metric('fio_case_iops', [0, 1, 2])]
    const [provider] = read([
      { metrics, gaps: [gap({ kind: 'duplicate-value-dedup', metricIds: ['fio_case_mb_per_s'] })] },
    ])
    expect(provider).toMatchObject({
      metrics: [{ failures: 0 }, { failures: 0 }],
      gaps: [{ outcome: 'missing' }],
      flags: [expect.stringContaining('lacks 1')],
    })
  })

  test('a suite that failed whole names its metrics and its sandboxes', () => {
    expect(read([{ gaps: [gap()] }, { metrics: [git(0, 1, 2)] }])[0].gaps).toEqual([
      { test: 'system', metrics: ['pts.git'], outcome: 'failed', reason: 'It broke.', attempts: 3, failures: 3 },
    ])
  })

  test.each(['6', '7', '8', '9'])('version %s is read', (schemaVersion) => {
    expect(read([{ metrics: [git(0, 1)] }], { schemaVersion })[0].metrics).toMatchObject([{ stats: { n: 2 } }])
  })

  test('a list of planned replicates gives the count, with or without a gap', () => {
    const cell = (provider, status, ...missingMetrics) => ({ provider, suite: 'system', status, missingMetrics })
    const cells = [
      cell('a', 'complete'),
      cell('a', 'failed', 'git_seconds'),
      cell('a', 'failed', 'git_seconds', 'pybench_milliseconds'),
      cell('b', 'failed', 'git_seconds'),
      cell('b', 'failed', 'git_seconds'),
    ]
    const metrics = [git(0), metric('pybench_milliseconds', [0, 1])]
    expect(read([{ metrics }, {}, {}], { schemaVersion: '8', experiment: { partial: { cells } } })).toMatchObject([
      {
        metrics: [
          { attempts: 3, failures: 2 },
          { attempts: 3, failures: 1 },
        ],
        gaps: [],
      },
      { id: 'b', gaps: [{ metrics: ['pts.git'], outcome: 'failed', attempts: 2, failures: 2 }] },
    ])
  })

  test("network probes get their unit and direction, and are marked as the internet's", () => {
    const metrics = ['network_dns_cold_example_ms', 'network_download_example_mbits_per_sec'].map((id) =>
      metric(id, [0]),
    )
    expect(read([{ metrics }])[0].metrics).toMatchObject([
      { unit: 'ms', better: 'lower', internet: true },
      { unit: 'Mbit/s', better: 'higher', internet: true },
    ])
  })
})

describe('a composite.xml', () => {
  const own = (name) => readFileSync(join(import.meta.dirname, '../data/pts', `${name}.xml`), 'utf8')
  const read = (xml) => runDocumentSchema.parse(fromComposite(readComposite(xml))).providers

  test('loops are one metric, and only the trial that failed is a failure', () => {
    expect(read(own('looped'))).toMatchObject([
      { gaps: [], flags: [], metrics: [{ failures: 1, sandboxes: [{ samples: [101, 102, 103, 105, 106] }] }] },
    ])
  })

  test('a loop that PTS dropped is said to be lost', () => {
    const [{ metrics, flags }] = read(own('looped').replace(/<Entry>\s*\S+\s*<Value>103<.*?<\/Entry>/s, ''))
    expect(metrics).toMatchObject([{ failures: 0, sandboxes: [{ samples: [101, 102, 105, 106] }] }])
    expect(flags).toEqual([expect.stringMatching(/^lost trials: \S+ lacks 2\. .*loop/)])
  })

  test('sensor monitors are neither figures nor failures', () => {
    expect(read(own('looped-monitored'))).toMatchObject([
      { gaps: [], metrics: [{ failures: 0, sandboxes: [{ samples: [101, 102, 103, 104] }] }] },
    ])
    expect(read(own('monitored'))).toMatchObject([
      { gaps: [], metrics: [{ unit: 'Points' }, { unit: 'Points Per Megabytes' }] },
    ])
  })

  test('a value that PTS could not read is lost, and no failure of the machine', () => {
    const [{ metrics }] = read(own('fio-lost-scales'))
    expect(metrics.map(({ failures, sandboxes }) => [failures, sandboxes[0].notes?.lostTrials])).toEqual([
      [0, undefined],
      [0, undefined],
      [0, 1],
      [0, undefined],
    ])
  })
})
