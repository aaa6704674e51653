import { isClean, type Run, testCount } from '../summary.ts'

const keyOf = (run: Run): string => `${run.producer ?? run.runner} ${testCount(run)} ${run.duration}`

/** With two reporters, Node and Vitest tell of one run both in TAP and in their own words. */
export function withoutEchoes(tap: Run[], others: Run[]): Run[] {
  const originals = Map.groupBy(others, keyOf)
  return tap.filter((echo) => {
    const original = isClean(echo) && originals.get(keyOf(echo))?.pop()
    if (original && original.passedTests.length === 0) original.passedTests = echo.passedTests
    return !original
  })
}
