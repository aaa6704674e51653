import type { Reading } from './summary.ts'

const LONGEST_NAME = 1000

/** Leaves out a parent that is too long, since every child would repeat it. */
export function qualify(parent: string | undefined, name: string): string {
  return parent && parent.length + name.length < LONGEST_NAME ? `${parent} > ${name}` : name
}

/** Gives the runners' ways of writing a path one form, so that `a/b.py::T::test` is `a.b.T.test`. */
function canonical(name: string): string {
  const parts = name
    .split(/ [>›] |::/)
    .map((part) => (/^[\w./#=,+@-]+$/.test(part) ? part.replace(/\.py$/, '').replace(/[./]/g, '\n') : part))
  return `\n${parts.join('\n')}`
}

const joined = (name: string): string => ` ${name.replace(/ [>›] /g, ' ')}`

/** The wanted names that are neither a passed test's full name nor its last parts. */
export function namesMissingFrom({ passedTests, joinedNames }: Reading, wanted: readonly string[]): string[] {
  if (wanted.length === 0) return []
  const [paths, phrases] = [passedTests.map(canonical), joinedNames.map(joined)]
  return wanted.filter((name) => {
    const [path, phrase] = [canonical(name), joined(name)]
    return !paths.some((test) => test.endsWith(path)) && !phrases.some((test) => test.endsWith(phrase))
  })
}

/** Two accounts of a run may start a name at different depths, such as the folder or the file. */
export function withoutNames(tests: string[], unwanted: string[]): string[] {
  if (unwanted.length === 0) return tests
  const paths = new Set(unwanted.map(canonical))
  return tests.filter((test) => {
    const path = canonical(test.slice(-LONGEST_NAME))
    for (let at = 0; at >= 0; at = path.indexOf('\n', at + 1)) if (paths.has(path.slice(at))) return false
    return true
  })
}
