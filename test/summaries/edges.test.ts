import { describe, expect, test } from 'vitest'
import { readTestSummary, runTests } from '../../fixtures/summaries/index.ts'
import { judge } from '../../fixtures/summaries/verdict.ts'
import { folder } from './folder.ts'
import { printed } from './samples.ts'

const UNFINISHED = [expect.stringContaining('never printed its summary')]
const RULE = '-'.repeat(70)

const jest = (file, count = 1) =>
  `PASS ${file}\nTest Suites: 1 passed, 1 total\nTests:       ${count} passed, ${count} total\nSnapshots:   0 total\nTime:        1 s`
const node = (line) =>
  `${line}\n${['tests 1', 'suites 0', 'pass 1', 'fail 0', 'cancelled 0', 'skipped 0', 'todo 0', 'duration_ms 9.1'].map((total) => `ℹ ${total}`).join('\n')}`
const SESSION = '===== test session starts ====='

test.for([
  ['two Jest runs', `${jest('a.test.js')}\n${jest('b.test.js')}`, { passed: 2, problems: [] }],
  ['a Jest run that died before another', `PASS a.test.js\n${jest('b.test.js')}`, { problems: UNFINISHED }],
  ['a Jest run that died after another', `${jest('a.test.js')}\nPASS b.test.js`, { problems: UNFINISHED }],
  [
    'an empty Node file before a real run',
    `${node('✔ a.test.js (1.5ms)')}\n${node('✔ adds (1.5ms)')}`,
    { passed: 1, passedTests: ['adds'] },
  ],
  [
    'a Go test binary, which names no package',
    '=== RUN   TestA\n--- PASS: TestA (0.00s)\nPASS',
    { passedTests: ['TestA'] },
  ],
  [
    'a warning from the build of a Go test',
    [
      { ImportPath: 'a', Action: 'build-output', Output: 'warning' },
      { Action: 'run', Package: 'a', Test: 'TestA' },
      { Action: 'pass', Package: 'a', Test: 'TestA' },
      { Action: 'pass', Package: 'a' },
    ]
      .map((event) => JSON.stringify(event))
      .join('\n'),
    { passed: 1, problems: [] },
  ],
  [
    'a Cargo test that prints a result',
    'running 1 test\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s\ntest adds ... ok\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    { passed: 1, passedTests: ['adds'] },
  ],
  ['two Playwright runs without banners', '  2 passed (1.0s)\n  3 passed (1.0s)', { passed: 5 }],
  [
    'a Go package that fails after one that passed',
    'ok  \ta\t0.1s\n--- FAIL: TestB (0.00s)\nFAIL\nFAIL\tb\t0.1s',
    { passed: 1, failed: 1 },
  ],
  ['a pytest test that prints a summary under -q -s', '5 passed in 0.01s\n.\n1 passed in 0.01s', { passed: 1 }],
  [
    'a hundred tasks, each with its prefix',
    Array.from({ length: 100 }, (_, task) => jest('a.test.js').replace(/^/gm, `p${task}:test: `)).join('\n'),
    { passed: 100 },
  ],
  [
    'a unittest pass beside a skip',
    `test_a (m.T.test_a) ... ok\ntest_b (m.T.test_b) ... skipped 'no'\n${RULE}\nRan 2 tests in 0.001s\n\nOK (skipped=1)`,
    { passedTests: ['m.T.test_a'] },
  ],
  ['a count that no runner printed', '  2 passed', undefined],
  ['pytest -qq, cut short', `${'.'.repeat(72)} [ 50%]`, { passed: 72, problems: UNFINISHED }],
  [
    'a pytest failure that its summary lacks',
    `${SESSION}\nFAILED a.py::test_b - no\n===== 1 passed in 0.01s =====`,
    { problems: ['pytest lists a failure'] },
  ],
  [
    'pytest-sugar with an unexpected pass',
    `${SESSION}\n a.py::test_a ✓  50% █\n a.py::test_b X  100% █\n===== 1 passed, 1 xpassed in 0.01s =====`,
    { passedTests: ['a.py::test_a'] },
  ],
  [
    'a pytest session that died after a printed summary',
    `===== 1 passed in 0.01s =====\n${SESSION}`,
    { problems: UNFINISHED },
  ],
  ['a second TAP run with neither version nor leading plan', '1..1\nok 1 a\nok 1 b\n1..1', { passed: 2, problems: [] }],
  [
    'unittest without its verdict',
    `.\n${RULE}\nRan 1 test in 0.001s`,
    { passed: 0, problems: ['the unittest summary has no verdict'] },
  ],
  [
    'unittest after a line that only has dots in it',
    `a..\n${RULE}\nRan 2 tests in 0.001s\n\nOK (skipped=1)`,
    { passed: 1 },
  ],
  [
    'a unittest test that printed ok and failed',
    `test_a (m.T.test_a) ... ok\nFAIL\n${'='.repeat(70)}\nFAIL: test_a (m.T.test_a)\n${RULE}\nRan 1 test in 0.001s\n\nFAILED (failures=1)`,
    { passed: 0, failed: 1, passedTests: [] },
  ],
])('the console shows %s', ([, stdout, expected]) => {
  const summary = readTestSummary(printed(stdout))
  if (expected) expect(summary).toMatchObject(expected)
  else expect(summary).toBeUndefined()
})

test('a runner that does not report on stderr leaves a summary on stdout to count', () => {
  const stderr = `${SESSION}\n===== 1 passed in 0.01s =====`
  expect(readTestSummary({ stdout: '  2 passed (1.0s)', stderr }).passed).toBe(3)
})

describe('a report', () => {
  const read = (report, stdout = '') => readTestSummary(printed(stdout, report))
  const jestJson = (...statuses) =>
    JSON.stringify({
      success: true,
      numTotalTests: statuses.length,
      numRuntimeErrorTestSuites: 0,
      testResults: [{ assertionResults: statuses.map((status, index) => ({ title: `t${index}`, status })) }],
    })

  test("counts Jest's and Playwright's failures, whatever else it says", () => {
    const tests = ['expected', 'unexpected'].map((status) => ({ status, expectedStatus: 'passed' }))
    const playwright = { config: {}, errors: [], suites: [{ title: 'a', specs: [{ title: 'b', tests }] }] }
    for (const report of [jestJson('passed', 'failed'), JSON.stringify(playwright)])
      expect(read(report)).toMatchObject({ passed: 1, failed: 1 })
  })

  test('names no todo that jest-junit lists as a pass', () => {
    const cases = '<testcase name="adds" time="0.01"/><testcase name="later" time="0"/>'
    expect(read(`<testsuite tests="1">${cases}</testsuite>`)).toMatchObject({ passed: 1, passedTests: ['adds'] })
  })

  test("of Node's takes a broken file as no empty one", () => {
    const cases = '<testcase name="adds"/><testcase name="a.test.js"><failure/></testcase>'
    const report = `<testsuites>${cases}<!-- pass 1 --><!-- fail 1 --><!-- cancelled 0 --></testsuites>`
    expect(read(report)).toMatchObject({ passed: 1, loadErrors: 1 })
  })

  test('and the console give the names of whichever has fewer passes', () => {
    const listing = (names, counts) =>
      `PASS a.test.js\n${names.map((name) => `  ✓ ${name}\n`).join('')}Test Suites: 1 passed, 1 total\nTests:       ${counts}, 2 total`
    expect(read(jestJson('passed', 'passed'), listing(['t0'], '1 todo, 1 passed')).passedTests).toEqual([
      'a.test.js > t0',
    ])
    const joined =
      '<testsuite><testcase classname="t0" name="t0"/><testcase name="t1"><skipped/></testcase></testsuite>'
    expect(read(joined, listing(['t0', 't1'], '2 passed')).passedTests).toEqual(['t0'])
  })

  test('that Vitest announces beside its own summary is not read', async () => {
    const run = await runTests(folder({ r: '' }), 'echo " Test Files  no tests"; echo "JSON report written to $PWD/r"')
    expect([run.report, run.reportError]).toEqual([undefined, undefined])
  })
})

test('a run that timed out fails, though its summary is clean', () => {
  const run = printed(jest('a.test.js'))
  expect([judge(run).reasons, judge({ ...run, timedOut: true }).reasons]).toEqual([[], ['the command timed out']])
})
