import { describe, expect, test } from 'vitest'
import '../../fixtures/matchers.ts'
import { printed, sample } from './samples.ts'

describe('toHavePassedTests', () => {
  const passing = sample('pytest-pass')

  test.each([
    [{ exitCode: 3 }, {}, 'exited with code 3'],
    [{ exitCode: null }, {}, 'exit code is unknown'],
    [{ timedOut: true }, {}, 'timed out'],
    [{ truncated: true }, {}, 'truncated'],
    [{}, { atLeast: 3 }, 'only 2 tests passed, and at least 3 must'],
    [{}, { including: ['test_a'] }, 'use verbose output or a report'],
  ])('fails on %j with %j', (change, options, reason) => {
    expect(() => expect({ ...passing, ...change }).toHavePassedTests(options)).toThrow(reason)
  })

  test('a report makes up for a summary that was cut off, but not for a failure that was not', () => {
    const run = { ...sample('verdicts/control-pytest-junit'), truncated: true }
    expect({ ...run, stdout: run.stdout.slice(0, 200) }).toHavePassedTests({ atLeast: 3 })
    expect({ ...run, stdout: `1 failed in 1s\n${run.stdout.slice(0, 200)}` }).not.toHavePassedTests()
  })

  test.each(['node-prints-summary', 'pytest-quiet-logs-words'])('%s may be two runs, so it fails', (name) => {
    expect(sample(`ambiguous/${name}`)).not.toHavePassedTests()
  })

  test('refuses bad input, even when negated', () => {
    for (const atLeast of [0, -1, 1.5, Number.NaN]) {
      expect(() => expect(printed('')).not.toHavePassedTests({ atLeast })).toThrow('atLeast must be')
    }
    expect(() => expect(passing).not.toHavePassedTests({ including: [''] })).toThrow('list of test names')
    expect(() => expect(Promise.resolve(passing)).not.toHavePassedTests()).toThrow('awaited result')
  })

  test('shows only the end of each stream', () => {
    const result = { exitCode: 1, stdout: `first\n${'filler\n'.repeat(99)}last`, stderr: 'boom' }
    expect(() => expect(result).toHavePassedTests()).toThrow(/stderr:\nboom\n\nstdout \(end\):\n(filler\n){19}last$/)
  })
})
