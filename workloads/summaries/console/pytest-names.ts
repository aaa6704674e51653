/** What `console_output_style` puts beside a status: a percentage, a count or a duration. */
const PROGRESS = String.raw`(?:\[[ \d%/]+\]|[\d.]+[mu]?s|\d+[mh] \d+[sm])`
const STATUS = '(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN)'

/** From `-rA` and pytest-xdist. */
const STATUS_FIRST = new RegExp(String.raw`^(?:\[gw\d+\] (?:${PROGRESS} +)?)?${STATUS} ([^:]+::.+)$`)
const TEST_ID = /^([^\s:][^:]{0,300}\.\w+::[^\s[]+(?:\[.*?\](?= |$))?)(?: |$)/
const STATUS_LAST = new RegExp(String.raw`${STATUS}(?: \(.{0,300}\))?(?: +${PROGRESS})?$`)
const SUGAR = /^ (\S+::.+?) ([✓⨯sxXR])+ +\d+% /

export interface PytestNames {
  passedTests: string[]
  excusedTests: string[]
}

/** With `-s` or live logs, what a test prints comes between its name and its status. */
export function readPytestNames(lines: string[]): PytestNames {
  const statuses = new Map<string, string>()
  let current: string | undefined
  let waiting: string | undefined
  for (const line of lines) {
    if (/^=+ .* =+$|^-+ live log (?:teardown|finish) /.test(line)) current = undefined
    if (line.includes('::')) {
      const [, status, rest] = STATUS_FIRST.exec(line) ?? []
      const [, sweetened, mark] = SUGAR.exec(line) ?? []
      if (sweetened) statuses.set(sweetened, mark === '✓' ? 'PASSED' : 'XPASS')
      // The list of reruns comes after the attempt that passed.
      if (status === 'RERUN') continue
      if (status && rest) {
        statuses.set(
          status === 'PASSED' ? (rest.split(' <- ')[0] as string) : (TEST_ID.exec(rest)?.[1] ?? rest),
          status,
        )
        current = undefined
      } else if (TEST_ID.test(line)) {
        waiting = current && !statuses.has(current) ? current : undefined
        current = TEST_ID.exec(line)?.[1]
      }
    }
    // The last status wins, since a test may print one of its own before pytest does.
    const status = current && !line.includes('SUBPASSED') && STATUS_LAST.exec(line)?.[1]
    if (current && waiting && status && line.startsWith(status) && statuses.delete(current)) {
      // A second status shows that the test before is only now ending, and that it printed this name.
      current = waiting
      waiting = undefined
    }
    if (current && status) statuses.set(current, status)
  }
  const named = (wanted: string): string[] => [...statuses.keys()].filter((name) => statuses.get(name) === wanted)
  return { passedTests: named('PASSED'), excusedTests: named('XPASS') }
}
