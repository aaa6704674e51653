import { withoutNames } from './names.ts'
import { addUp, isClean, type Reading, summaryOf, testCount } from './summary.ts'

type Account = Reading & { bare?: boolean }

const FORMATS = new Set<Reading['runner']>(['junit', 'tap', 'unknown', 'mixed'])

const producerOf = ({ producer, runner }: Reading): Reading['runner'] | undefined =>
  producer ?? (FORMATS.has(runner) ? undefined : runner)

function namesOf(report: Reading, printed: Reading): Pick<Reading, 'passedTests' | 'joinedNames'> {
  const printedAll = printed.passedTests.length >= printed.passed
  if (printed.passed > report.passed) return report
  if (printedAll && (printed.passed < report.passed || report.joinedNames.length > 0)) return printed
  const reported = withoutNames(report.passedTests, printed.excusedTests)
  const short = report.passedTests.length < report.passed
  return { passedTests: short ? [...reported, ...printed.passedTests] : reported, joinedNames: report.joinedNames }
}

/** Each of two accounts of one run may show an expected failure or a todo as a pass, so the lower count is right. */
function mergeTwins(report: Reading, printed: Reading): Reading {
  const { passedTests, joinedNames } = namesOf(report, printed)
  const passed = Math.min(report.passed, printed.passed)
  return { ...report, passed, skipped: report.skipped + report.passed - passed, passedTests, joinedNames }
}

/** What the console holds against a run, without its passes. */
function faultsOf(report: Reading, printed: Reading): Reading[] {
  if (isClean(printed)) return []
  const failed = report.failed + report.loadErrors > 0 ? {} : { failed: printed.failed, loadErrors: printed.loadErrors }
  return [summaryOf('unknown', 'output', { ...failed, problems: printed.problems })]
}

/** Counts each run once, though a report and the console may both tell of it, and keeps the faults of both. */
export function reconcile<Printed extends Account>(reports: Reading[], printed: Printed[]): (Reading | Printed)[] {
  const report = addUp(reports)
  if (!report) return printed
  const producers = new Set(reports.map(producerOf))
  // A report that could not be read stands for every run, so that the console cannot make up for it.
  const unreadable = testCount(report) === 0 && report.problems.length > 0
  const mayRepeat = (run: Printed): boolean =>
    unreadable || !!run.bare || producers.has(undefined) || [undefined, ...producers].includes(producerOf(run))
  const kin = printed.filter(mayRepeat)
  const others = printed.filter((run) => !mayRepeat(run))
  const all = addUp(kin)
  const whole = { ...report, producer: producers.size === 1 ? [...producers][0] : undefined }
  if (!all) return [whole, ...others]
  if (unreadable) return [whole, ...faultsOf(report, all)]
  if (testCount(all) === testCount(report)) return [mergeTwins(whole, all), ...faultsOf(report, all), ...others]

  // A later run overwrites the report of an earlier one.
  const twin = kin.findLast((run) => testCount(run) === testCount(report))
  if (twin) {
    const rest = kin.filter((run) => run !== twin && !(run.bare && isClean(run)))
    return [mergeTwins(whole, twin), ...faultsOf(report, twin), ...rest, ...others]
  }
  // They count in different ways, so adding them up could count a test twice.
  return [whole, ...faultsOf(report, all), ...others]
}
