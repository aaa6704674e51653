import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readTestSummary, type TestOutput } from '../../fixtures/summaries/index.ts'
import '../../fixtures/matchers.ts'
import { printed, SAMPLES, sample } from './samples.ts'

/** Passed, failed, skipped and load errors. */
function counts(output: TestOutput): number[] | undefined {
  const summary = readTestSummary(output)
  return summary && [summary.passed, summary.failed, summary.skipped, summary.loadErrors]
}

const problems = (output: TestOutput): string | undefined => readTestSummary(output)?.problems.join('; ')

const READINGS: [RegExp, number[] | undefined][] = [
  [/-pass$/, [2, 0, 1, 0]],
  [/-fail(-color|-spec)?$/, [2, 1, 0, 0]],
  [/-zero$|^node-test-empty-file$/, [0, 0, 0, 0]],
  [/-collect-error$|^vitest-empty-file$/, [0, 0, 0, 1]],
  [/-all-skipped$/, [0, 0, 1, 0]],
  [/^bottle-pytest$/, [359, 0, 0, 0]],
  [/^bottle-test-all-missing$/, undefined],
]

const names = readdirSync(SAMPLES)
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -5))

describe.each(names)('%s', (name) => {
  const output = sample(name)
  const reading = READINGS.find(([pattern]) => pattern.test(name))
  const eachLine = (change: (line: string) => string, start = ''): TestOutput => ({
    stdout: start + output.stdout.split('\n').map(change).join('\n'),
    stderr: start + output.stderr.split('\n').map(change).join('\n'),
  })

  test('reads as it should', () => {
    expect(reading).toBeDefined()
    expect(counts(output)).toEqual(reading?.[1])
    if (!name.startsWith('bottle')) expect(readTestSummary(output)?.runner).toBe(name.split('-')[0])
  })

  test('is judged by its summary even if the exit code is hidden', () => {
    const check = () => expect({ ...output, exitCode: 0 }).toHavePassedTests()
    if (/-pass$|^bottle-pytest$/.test(name)) check()
    else expect(check).toThrow(name.includes('-fail') ? '1 test failed' : 'no test ran')
  })

  test('reads the same with colour, CRLF, a BOM or a task prefix', () => {
    const summary = readTestSummary(output)
    expect(readTestSummary(eachLine((line) => `\x1b[32m${line}\x1b[0m\r`, '\uFEFF'))).toEqual(summary)
    expect(readTestSummary(eachLine((line) => `@acme/web:test:unit: ${line}`))).toEqual(summary)
    expect(readTestSummary(eachLine((line) => `packages/web test: ${line}`))).toEqual(summary)
  })
})

describe('verbose output and reports', () => {
  const python = {
    passes: ['test_doc', 'T.test_plain', 'test_x.T.test_prints', 'test_x.py::T::test_sub'],
    others: ['test_skipped', 'test_says_ok', 'test_expected', 'test_never', 'plain', 'U.test_doc'],
  }
  const script = { passes: ['adds', 'math > adds', 'top'], others: ['skipped', 'later', 'math', 'empty.test.mjs'] }

  test.each([
    ['unittest-verbose-py39', [3, 0, 4, 0], { ...python, passes: python.passes.slice(0, 3) }],
    ['unittest-verbose', [4, 0, 4, 0], python],
    ['unittest-verbose-py313', [4, 0, 4, 0], python],
    ['pytest-verbose', [4, 0, 4, 0], python],
    ['jest-verbose', [2, 0, 2, 0], script],
    ['node-tap', [2, 0, 2, 0], script],
    ['node-spec', [2, 0, 2, 0], script],
    ['node-junit', [2, 0, 2, 0], script],
    ['vitest-verbose', [2, 0, 2, 0], script],
    ['vitest-junit', [2, 0, 2, 0], script],
    ['vitest-tap', [2, 0, 2, 0], script],
  ])('%s', (name, expected, { passes, others }) => {
    const output = sample(`captured/${name}`)
    const reportOnly = name === 'vitest-junit'
    for (const result of reportOnly ? [output] : [output, { ...output, report: undefined }]) {
      expect(counts(result)).toEqual(expected)
      expect(result).toHavePassedTests({ including: passes })
      for (const other of others) expect(result).not.toHavePassedTests({ including: [other] })
    }
  })

  test.each(['jest-load-error', 'vitest-unhandled', 'node-hook-error-tap', 'node-hook-error-spec', 'node-cancelled'])(
    '%s fails with its exit code hidden',
    (name) => {
      const output = { ...sample(`captured/${name}`), exitCode: 0 }
      expect(readTestSummary(output)?.passed).toBeGreaterThan(0)
      expect(output).not.toHavePassedTests()
      expect({ ...output, report: undefined }).not.toHavePassedTests()
    },
  )

  test("a hook error that Node's JUnit report leaves out fails by its exit code", () => {
    expect(() => expect(sample('captured/node-hook-error-junit')).toHavePassedTests()).toThrow('exited with code 1')
  })

  test('a docstring may look like a heading or a task prefix', () => {
    const stderr =
      'test_a (m.T)\nParses (json) ... ok\ntest_b (m.T)\nwsgi:app: starts ... ok\n\nRan 2 tests in 0.1s\n\nOK\n'
    expect(readTestSummary({ stdout: '', stderr })?.passedTests).toEqual(['m.T.test_a', 'm.T.test_b'])
  })

  test('ordinary log lines around a run are no tasks and no faults', () => {
    const log =
      'context: .\nLoading: ...\n[info] 1 error ignored\nok\n  ✔ Container db started\nweb-1 exited with code 0\n'
    expect(printed(`${log}${sample('pytest-pass').stdout}${log}...\n`)).toHavePassedTests({ atLeast: 2 })
  })

  test('expected failures are not passes', () => {
    expect(counts(printed(' Test Files  1 passed (1)\n      Tests  1 expected fail (1)'))).toEqual([0, 0, 1, 0])
    expect(counts(printed('1 xfailed, 1 xpassed in 0.1s'))).toEqual([0, 0, 2, 0])
    expect(counts(printed('Ran 1 test in 0.1s\n\nFAILED (unexpected successes=1)'))).toEqual([0, 1, 0, 0])
  })
})

describe('reports', () => {
  const passing = sample('pytest-pass').stdout
  const json = sample('captured/jest-verbose').report as string
  const xml = sample('captured/pytest-verbose').report as string
  const suite = (body: string, attributes = ''): TestOutput =>
    printed('', `<testsuite ${attributes}>${body}</testsuite>`)

  test.each([
    ['', 'is empty'],
    [json.slice(0, -9), 'malformed JSON'],
    [xml.slice(0, xml.lastIndexOf('</testsuite>')), 'malformed XML'],
    ['{"success":true}', 'not from Vitest, Jest'],
    ['<html></html>', 'not JUnit'],
    ['2 passed in 0.1s', 'is not JUnit XML'],
    ['<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><testsuite><testcase name="&b;"/></testsuite>', 'entities'],
    ['<testsuite>'.repeat(50_000) + '</testsuite>'.repeat(50_000), 'malformed XML'],
  ])('a bad report never falls back to console text (%#)', (report, reason) => {
    expect(counts(printed(passing, report))).toEqual([0, 0, 0, 0])
    expect(problems(printed(passing, report))).toContain(reason)
  })

  test('on stdout they replace console text, and may not be cut short', () => {
    for (const report of [json, JSON.stringify(JSON.parse(json), null, 2), xml]) {
      expect(counts(printed(`> app test\n${report}\n9 passed in 1s`))).toEqual(counts(printed('', `\uFEFF${report}`)))
      expect(printed(`${report}\n${report}`)).toHavePassedTests({ atLeast: 4 })
      expect(printed(`${passing}${report.slice(0, -30)}`)).not.toHavePassedTests()
      expect(printed(`${report}\n1 failed in 1s`)).not.toHavePassedTests()
    }
  })

  test('JUnit counts come from test cases', () => {
    expect(counts(suite('', 'tests="9"'))).toEqual([0, 0, 0, 0])
    expect(
      counts(suite('<testcase/><testcase><failure/></testcase><testcase status="notrun"/>', 'failures="0"')),
    ).toEqual([1, 1, 1, 0])
    expect(problems(suite('<testcase/>', 'errors="1"'))).toContain('does not list')
  })

  test('JUnit names are decoded and captured output is ignored', () => {
    const body =
      '<testcase name="a &lt; b &#x26; c"><system-out><![CDATA[<!DOCTYPE html><failure/>]]></system-out></testcase>'
    expect(suite(body)).toHavePassedTests({ including: ['a < b & c'] })
  })
})

describe('TAP', () => {
  test.each([
    ['1..3\nok 1\nok 2', 'plan is for 3'],
    ['TAP version 13\nok 1', 'no plan'],
    ['1..1\nok 1\nBail out! no database', 'no database'],
    ['1..2\nok 1\nok 1', 'repeated'],
    ['    1..2\n    ok 1\nok 1 - parent\n1..1', 'plan is for 2'],
  ])('%j is unfinished', (text, reason) => expect(problems(printed(text))).toContain(reason))

  test('directives and diagnostics are not results', () => {
    const text = '1..3\nok 1 - a \\# SKIP\n  ---\n  log: |\n    not ok 9\n  ...\nnot ok 2 # TODO\nok 3 # skip why'
    expect(counts(printed(text))).toEqual([1, 0, 2, 0])
    expect(readTestSummary(printed('', text))).toMatchObject({
      source: 'report',
      passedTests: ['a # SKIP'],
      problems: [],
    })
  })

  test('a stray ok is not TAP', () => expect(readTestSummary(printed('ok\nok 1'))).toBeUndefined())
})

describe('several summaries', () => {
  test('add up in sequence', () => {
    const all = [
      'node-test-fail-spec',
      'captured/node-spec',
      'node-test-pass',
      'node-test-pass',
      'pytest-pass',
      'vitest-pass',
    ]
    const output = printed(all.map((name) => sample(name).stdout).join(''))
    expect(counts(output)).toEqual([12, 1, 6, 0])
    expect(readTestSummary(output)).toMatchObject({ runner: 'mixed', problems: [] })
    expect(printed('1..1\nok 1\n1..1\nok 1')).toHavePassedTests({ atLeast: 2 })
  })

  test('add up when tasks interleave', () => {
    const [a = [], b = []] = ['node-test-fail', 'node-test-pass'].map((name) => sample(name).stdout.split('\n'))
    const output = printed(a.map((line, index) => `a:test: ${line}\nb:test: ${b[index] ?? ''}`).join('\n'))
    expect(counts(output)).toEqual([4, 1, 1, 0])
    expect(problems(output)).toBe('')
  })
})

// A quadratic pattern would take hours on these, so the test would never end.
test.each([
  ' ',
  '1',
  '=',
  '\n',
  '1 passed, ',
  '\x1b[',
  '\x1b]',
  'a (b) ... ',
  'a:b: ',
  '<testsuite ',
  'ok #',
  '✔ a (1',
  ' PASSED',
])('8 MiB of %j hides no summary', (unit) => {
  const noise = unit.repeat((8 << 20) / unit.length)
  expect(readTestSummary({ stdout: noise, stderr: '1 failed in 1s' })).not.toMatchObject({ failed: 0, problems: [] })
})

test.each([
  ['verdicts/go-verbose-passes', 3],
  ['verdicts/cargo-passes', 3],
  ['verdicts/mocha-spec-passes', 3],
  ['verdicts/playwright-list-passes', 3],
  ['verdicts/control-turbo-fresh', 5],
  ['verdicts/pytest-verbose-no-capture', 2],
  ['captured/vitest-tap', 2],
])('2 MiB of %s add up', (name, passed) => {
  const { stdout } = sample(name)
  const times = Math.ceil((2 << 20) / stdout.length)
  expect(readTestSummary(printed(stdout.repeat(times)))).toMatchObject({ passed: passed * times, problems: [] })
})
