import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readSpeedtest } from '../../suites/pts/direct/sqlite.ts'
import { readWebTooling } from '../../suites/pts/direct/web-tooling.ts'
import { REPO } from '../support/project.ts'

const sample = (name) => readFileSync(join(REPO, 'test/data/tools', name), 'utf8')

test('reads the total of a speedtest1 report, and refuses one without it', () => {
  const report = sample('speedtest1.txt')
  expect(readSpeedtest(report)).toEqual({ version: '3.40.1', seconds: 0.274 })
  for (const broken of ['', report.replace(/.*TOTAL.*/, ''), report.replace('0.274s', '0.000s')])
    expect(() => readSpeedtest(broken)).toThrow('no complete report')
})

test('reads the mean of a web tooling report, and refuses one where a tool threw', () => {
  const report = sample('web-tooling-one-tool.txt')
  expect(readWebTooling(report)).toEqual({ version: '0.5.3', tools: { terser: 11.37 }, mean: 11.37 })
  const aborted = report.replace(/Geometric.*/, 'Encountered error running benchmark typescript, aborting…')
  expect(() => readWebTooling(aborted)).toThrow(/no geometric mean.*typescript/s)
})
