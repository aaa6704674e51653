import { describe, expect, test } from 'vitest'
import { readTestSummary, runTests } from '../../fixtures/summaries/index.ts'
import { quote } from '../../support/quoting.ts'
import '../../fixtures/matchers.ts'
import { lacksProgram } from '../support/programs.ts'
import { folder } from './folder.ts'
import { type Sample, sample } from './samples.ts'

describe('runTests', () => {
  test('a success line after a missing script is no test', async () => {
    const result = await runTests(folder({}), 'sh missing.sh; echo "All tests passed"')
    expect(() => expect(result).toHavePassedTests()).toThrow(/no test ran[\s\S]*missing\.sh/)
  })

  test('a stale report is not read', async () => {
    const sandbox = folder({ 'my app/-r.xml': '<testsuite><testcase/></testsuite>' })
    const result = await runTests(sandbox, 'echo "2 passed in 1s"', { cwd: 'my app', report: '-r.xml' })
    expect(() => expect(result).toHavePassedTests()).toThrow('the report my app/-r.xml is missing')
  })

  test('a report that cannot be removed stops the run', async () => {
    await expect(runTests(folder({ 'out/a': '' }), 'true', { report: 'out' })).rejects.toThrow('could not remove')
  })

  test('reads the report of node --test', async () => {
    const sandbox = folder({ 'app/a.test.mjs': "import test from 'node:test'\ntest(process.env.NAME, () => {})" })
    const command = `${quote(process.execPath)} --test --test-reporter=junit --test-reporter-destination=r.xml`
    const result = await runTests(sandbox, command, { cwd: 'app', report: 'r.xml', env: { NAME: 'fresh' } })
    expect(result).toHavePassedTests({ including: ['fresh'] })
  })

  test.skipIf(lacksProgram('python3'))('reads unittest', async () => {
    const source =
      'import unittest\nclass T(unittest.TestCase):\n  def test_a(self):\n    "Doc"\n    print("hi", flush=True)\n'
    const result = await runTests(folder({ 'test_x.py': source }), 'python3 -m unittest discover -v 2>&1')
    expect(result).toHavePassedTests({ including: ['test_x.T.test_a'] })
  })
})

describe('an expected failure that prints like a pass', () => {
  test.each([
    'bun-expected-failure',
    'node-junit-expected-failure',
    'vitest-expected-failure-json',
    'vitest-expected-failure-named',
  ])('is found in the source: %s', async (name) => {
    const { stdout, stderr, report = '', files } = sample(`ambiguous/${name}`) as Sample & { files: object }
    const sandbox = folder({ ...files, stdout, stderr, report })
    const result = await runTests(sandbox, 'cat stdout; cat stderr >&2; cp report r', report ? { report: 'r' } : {})
    expect(readTestSummary(result)).toMatchObject({ passed: 2, skipped: 1 })
    expect(result).toHavePassedTests({ including: ['cart > adds'] })
    expect(result).not.toHavePassedTests({ including: ['rounds'] })
  })

  test('is not confused with a test of the same title elsewhere', async () => {
    const marked = "it.failing('adds', () => {})"
    const { stderr } = sample('verdicts/bun-passes')
    const sandbox = folder({ stderr, 'tax.test.js': marked, 'node_modules/cart.test.js': marked })
    expect(await runTests(sandbox, 'cat stderr >&2')).toHavePassedTests({ atLeast: 3, including: ['adds'] })
  })

  test('is taken from the count when its file ran and no test is named', async () => {
    const { stdout } = sample('verdicts/playwright-line-passes')
    const sandbox = folder({ stdout, 'cart.spec.js': "  test.fail('adds', () => {})" })
    expect(readTestSummary(await runTests(sandbox, 'cat stdout'))).toMatchObject({ passed: 1, skipped: 1 })
  })
})

describe('what a tool hides by default', () => {
  const go = (saved: string): string =>
    `#!/bin/sh\nif [ "$1" = env ]; then echo "\${GOFLAGS:-${saved}}"; else echo "flags: $GOFLAGS" >&2; cat stdout; fi`
  const { stdout } = sample('ambiguous/go-main-runs-nothing')

  test.each([
    ['', 'go test', undefined, '-test.v'],
    ['-tags=db', 'go test', undefined, '-test.v -tags=db'],
    ['-tags=db', 'go test', { GOFLAGS: '-race' }, '-test.v -race'],
    ['-json', 'go test', undefined, '-json'],
    ['', 'go test -v=false', undefined, ''],
  ])('Go keeps its saved flags %j in `%s` with %j', async (saved, command, env, flags) => {
    const result = await runTests(folder({ 'bin/go': go(saved), stdout }), command, { env })
    expect(result.stderr).toBe(`flags: ${flags}\n`)
  })

  test('a Go package that was asked for its tests and names none ran none', async () => {
    const sandbox = folder({ 'bin/go': go(''), stdout })
    expect(await sandbox.exec('go test')).toHavePassedTests()
    const result = await runTests(sandbox, 'go test')
    expect(() => expect(result).toHavePassedTests()).toThrow('no test ran')
  })

  test('Nx is asked for the logs of tasks that succeed', async () => {
    const sandbox = folder({
      'bin/nx': '#!/bin/sh\ncat "${NX_DEFAULT_OUTPUT_STYLE:-hidden}"',
      hidden: sample('ambiguous/nx-hides-logs').stdout,
      static: sample('verdicts/nx-static-cached-build').stdout,
    })
    expect(await sandbox.exec('nx run-many -t test')).not.toHavePassedTests()
    expect(await runTests(sandbox, 'nx run-many -t test')).toHavePassedTests({ atLeast: 4 })
  })

  test('a report that Vitest only announces is read', async () => {
    const sandbox = folder({ r: sample('captured/vitest-junit').report as string })
    expect(await runTests(sandbox, 'echo "JUNIT report written to $PWD/r"')).toHavePassedTests({ including: ['adds'] })
  })
})
