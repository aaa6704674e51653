import { faultAt, type Run, testCount } from '../summary.ts'

const TURBO_TASK = /^cache (hit|miss|bypass)\b.{0,80} [\da-f]{16}$/
const TURBO_GROUP = /^(?:::group::|##\[group\])(\S+)$/
/** Lerna leaves out `nx run`. */
const NX_TASK = /^(?:::group::\S* +)?(?:> (?:nx run )?|✔ +nx run )([\w@./-]+:\S+)(?: [^[]*)?(\[[^\]]*cache[^\]]*\])?$/
/** Gradle and gotestsum. */
const REPLAYS = [/^> Task \S*:test (?:FROM-CACHE|UP-TO-DATE)$/, /^✓ {2}\S+ \(cached\)/]
const TEST_TASK = /:"?(?:test|e2e|spec)s?\b/

export const REPLAYED = 'the results were replayed from a cache, so those tests did not run'

/** A cached build is fine, so a task counts only if it is named for tests or its log holds some. */
export function readReplays(lines: string[], prefix: string, runs: Run[]): Run[] {
  const ends = new Set(runs.filter((run) => testCount(run) > 0).map(({ end }) => end))
  let replaying = false
  let turboRunsTests = false
  for (const [index, line] of lines.entries()) {
    const turbo = TURBO_TASK.exec(line)
    const nx = NX_TASK.exec(line)
    if (turbo || nx) replaying = turbo?.[1] === 'hit' || nx?.[2] !== undefined
    else if (/^ Tasks: +\d|^ +(?:NX|Lerna \(powered by Nx\)) {3}/.test(line)) replaying = false
    const name = turbo ? (TURBO_GROUP.exec(lines[index - 1] ?? '')?.[1] ?? prefix) : (nx?.[1] ?? '')
    const holdsTests = replaying && (TEST_TASK.test(name) || ends.has(index) || (prefix !== '' && ends.has(-1)))
    if (/^ *• Running /.test(line)) turboRunsTests = /[ :](?:test|e2e|spec)s?\b/.test(line)
    // Tests may follow a build that was wholly cached.
    const allCached = line.endsWith('>>> FULL TURBO') && (turboRunsTests || ends.size === 0)
    if (holdsTests || allCached || REPLAYS.some((pattern) => pattern.test(line)))
      return [{ ...faultAt(index, REPLAYED), bare: false }]
  }
  return []
}
