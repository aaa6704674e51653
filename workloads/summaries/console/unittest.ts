import { type Reading, type Run, runOf, unfinishedAt } from '../summary.ts'

const HEADING = /^(\w+) \(([\w.]+)\)(?: \.\.\. ?|$)/
const BARE_HEADING = /^\w+ \([\w.]+\)$/
const PROGRESS = /^[.sxuFE]+$/
const RULE = '-'.repeat(70)
const RAN = /^Ran (\d+) tests? in [\d.]+s$/
const VERDICT = /^(OK|FAILED|NO TESTS RAN)(?: \(([a-z =,\d]+)\))?$/
const FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+)\)/
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/
const NOT_A_PASS = /(?:skipped ['"]|expected failure$|unexpected success$)/

interface Listing {
  start?: number
  /** Verbose entries. What a test prints comes between its heading and its status. */
  tests: { name: string; ok: boolean; excused: boolean }[]
  failures: Set<string>
  loadErrors: number
}

/** Python 3.11 added the method to the part in brackets. */
const fullName = (method: string, owner: string): string =>
  owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`

function conclude(run: Listing, ran: number, progress: string, verdict: RegExpExecArray | null): Partial<Reading> {
  if (!verdict) return { problems: ['the unittest summary has no verdict'] }
  const counts = new Map((verdict[2] ?? '').split(', ').map((pair) => pair.split('=') as [string, string]))
  const count = (label: string): number => Number(counts.get(label)) || 0
  const broken = count('failures') + count('errors') + count('unexpected successes')
  const skipped = count('skipped') + count('expected failures')
  const loadErrors = Math.min(run.loadErrors, count('errors'))
  const passedTests = run.tests
    .filter(({ name, ok, excused }) => ok && !(excused && skipped + broken > 0) && !run.failures.has(name))
    .map(({ name }) => name)
  const dots = PROGRESS.test(progress) ? progress.replace(/[^.]/g, '').length : 0
  const dotted = dots <= ran && progress.length - dots === skipped + broken ? dots : 0
  return {
    // Skipped classes and subtests are in the verdict but not in `Ran`, so subtracting can count too few.
    passed: Math.max(ran - broken - skipped, dotted, run.tests.length === ran ? passedTests.length : 0),
    failed: Math.max(broken - loadErrors, verdict[1] === 'FAILED' && broken === 0 ? 1 : 0),
    skipped,
    loadErrors,
    passedTests,
  }
}

export function readUnittest(lines: string[]): Run[] {
  const runs: Run[] = []
  let run: Listing = { tests: [], failures: new Set(), loadErrors: 0 }
  let current: Listing['tests'][number] | undefined
  for (const [index, line] of lines.entries()) {
    const ran = RAN.exec(line)
    const failure = lines[index - 1]?.endsWith('='.repeat(70)) && FAILURE.exec(line)
    if (ran) {
      const verdict = lines.slice(index + 1, index + 4).find(Boolean) ?? ''
      const bare = !lines[index - 1]?.endsWith(RULE)
      const reading = conclude(run, Number(ran[1]), lines[index - 2] ?? '', VERDICT.exec(verdict))
      runs.push(runOf('unittest', { start: bare ? index : (run.start ?? index), end: index, bare }, reading))
      if (bare && run.start !== undefined) continue
      // A heading with no status that the summary leaves out belongs to an earlier run.
      const abandoned = run.tests.length > Number(ran[1]) && run.tests.some(({ ok, excused }) => !ok && !excused)
      if (run.start !== undefined && abandoned && verdict.startsWith('OK'))
        runs.push({ ...unfinishedAt(run.start, 'unittest'), bare: false })
      run = { tests: [], failures: new Set(), loadErrors: 0 }
      current = undefined
    } else if (failure) {
      const [, method = '', owner = ''] = failure
      run.failures.add(fullName(method, owner))
      if (owner.startsWith('unittest.loader.') || FIXTURE.test(method)) run.loadErrors++
      current = undefined
    } else {
      let rest = line
      // The line after a bare heading is a docstring, whatever it looks like.
      const isDocstring = BARE_HEADING.test(lines[index - 1] ?? '')
      // Before Python 3.11, a test with a failing subtest gets no status and the next heading shares its line.
      for (let heading = HEADING.exec(rest); heading && !isDocstring; heading = HEADING.exec(rest)) {
        const [whole, method = '', owner = ''] = heading
        current = FIXTURE.test(method) ? undefined : { name: fullName(method, owner), ok: false, excused: false }
        if (current) run.tests.push(current)
        if (method.startsWith('test') && whole.includes('...')) run.start ??= index
        rest = rest.slice(whole.length)
      }
      if (current && rest.endsWith('ok')) current.ok = true
      if (current && NOT_A_PASS.test(rest) && !rest.endsWith(' ... ok')) current.excused = true
    }
  }
  return run.start === undefined ? runs : [...runs, unfinishedAt(run.start, 'unittest')]
}
