import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { qualify } from '../names.ts'
import { isScriptPath } from '../node-totals.ts'
import { type Reading, summaryOf, unreadableReport } from '../summary.ts'

type Element = Record<string, unknown>

// The parser expands no entities, so a report cannot grow in memory; `attribute` decodes the standard ones.
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  processEntities: false,
  parseTagValue: false,
})

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }

function attribute(element: Element, name: string): string {
  return String(element[`@${name}`] ?? '').replace(
    /&(?:(lt|gt|amp|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g,
    (_, named, code) => ENTITIES[named] ?? String.fromCodePoint(Number(`0${code}`)),
  )
}

function children(element: Element, tag: string): Element[] {
  return [element[tag] ?? []].flat().map((child) => (typeof child === 'object' ? (child as Element) : {}))
}

const faults = (element: Element): number => children(element, 'failure').length + children(element, 'error').length

/** Playwright's mark for `test.fail`. */
const isExpectedToFail = (test: Element): boolean =>
  children(test, 'properties').some((list) =>
    children(list, 'property').some((property) => attribute(property, 'name') === 'fail'),
  )

function outcomeOf(test: Element): 'passed' | 'failed' | 'skipped' | 'loadErrors' {
  const skips = children(test, 'skipped')
  const status = attribute(test, 'status')
  if (skips.some((skip) => attribute(skip, 'type') === 'todo')) return 'skipped'
  if (children(test, 'error').some((error) => attribute(error, 'message') === 'collection failure')) return 'loadErrors'
  if (faults(test) > 0 || /^(?:fail|error)/i.test(status)) return 'failed'
  if (isExpectedToFail(test)) return 'skipped'
  return skips.length > 0 || /^(?:notrun|skip|disabled|pending)/i.test(status) ? 'skipped' : 'passed'
}

const PRODUCERS: [Reading['producer'], RegExp][] = [
  ['pytest', /<testsuite [^<>]{0,200}name="pytest"/],
  ['jest', /<testsuites name="jest tests"/],
  ['vitest', /<testsuites name="vitest tests"/],
  ['mocha', /<testsuites? name="Mocha Tests"/],
  ['bun', /<testsuites name="bun test"/],
  ['playwright', /<testsuites id="[^"]{0,200}" name="/],
  ['cargo', /<testsuites name="nextest-run"/],
  ['go', /<property name="go\.version"/],
]

/** pytest-rerunfailures lists every attempt, and the failed ones look like passes. */
function lastAttempts(tests: Element[]): Element[] {
  const key = (test: Element): string => `${attribute(test, 'classname')}\n${attribute(test, 'name')}`
  const last = new Map(tests.map((test) => [key(test), test]))
  return tests.filter((test) => last.get(key(test)) === test || faults(test) > 0)
}

function addTests(summary: Reading, suite: Element, tests: Element[], nameOf: (test: Element) => string): void {
  for (const test of tests) summary[outcomeOf(test)]++
  let passes = tests.filter((test) => outcomeOf(test) === 'passed')
  // jest-junit lists a todo like a pass that took no time, but leaves it out of the suite's count.
  const surplus = tests.length - Number(attribute(suite, 'tests') || tests.length)
  if (surplus > 0 && summary.producer !== 'node' && summary.producer !== 'mocha') {
    const todos = Math.min(surplus, passes.length)
    summary.passed -= todos
    summary.skipped += todos
    passes = passes.filter((test) => Number(attribute(test, 'time')) > 0)
  }
  for (const test of passes) {
    const name = nameOf(test)
    summary.passedTests.push(name)
    const repeatsName = attribute(test, 'classname') === attribute(test, 'name')
    if (repeatsName || summary.producer === 'mocha') summary.joinedNames.push(name)
  }
}

export function readJunit(text: string): Reading {
  if (text.slice(0, Math.max(0, text.indexOf('<testsuite'))).includes('<!ENTITY'))
    return unreadableReport('junit', 'declares XML entities')
  let document: Element
  try {
    if (XMLValidator.validate(text) !== true) return unreadableReport('junit', 'is truncated or malformed XML')
    document = parser.parse(text)
  } catch {
    return unreadableReport('junit', 'is truncated or malformed XML')
  }
  if (!('testsuites' in document || 'testsuite' in document))
    return unreadableReport('unknown', 'is XML, but not JUnit')

  // Node ends its report with its totals as comments.
  const nodePasses = /<!-- pass (\d+) -->\s*<!-- fail \d+ -->\s*<!-- cancelled /.exec(text)?.[1]
  const head = text.slice(0, 2000)
  const producer = nodePasses ? 'node' : PRODUCERS.find(([, pattern]) => pattern.test(head))?.[0]
  const summary = summaryOf('junit', 'report', { producer })
  let emptyFiles = 0
  let claimsFailure = false
  const visit = (suite: Element, path: string): void => {
    claimsFailure ||= Number(attribute(suite, 'failures')) > 0 || Number(attribute(suite, 'errors')) > 0
    summary.loadErrors += faults(suite)
    let tests = children(suite, 'testcase')
    if (producer === 'node' && !path) {
      const isFile = (test: Element): boolean => isScriptPath(attribute(test, 'name'))
      const outcomes = tests.filter(isFile).map(outcomeOf)
      emptyFiles += outcomes.filter((outcome) => outcome === 'passed').length
      summary.loadErrors += outcomes.filter((outcome) => outcome === 'failed').length
      tests = tests.filter((test) => !isFile(test))
    }
    if (producer === 'pytest') {
      // The test that was running when the session stopped has no name.
      const named = tests.filter((test) => attribute(test, 'name'))
      if (named.length < tests.length) summary.problems.push('pytest was interrupted')
      tests = named.length > Number(attribute(suite, 'tests')) ? lastAttempts(named) : named
    }
    addTests(summary, suite, tests, (test) => {
      const [owner, name] = [attribute(test, 'classname'), attribute(test, 'name')]
      if (producer === 'node' || producer === 'bun') return qualify(path, name)
      return owner === name ? name.trim() : qualify(owner, name)
    })
    for (const child of children(suite, 'testsuites')) visit(child, path)
    for (const child of children(suite, 'testsuite')) visit(child, qualify(path, attribute(child, 'name')))
  }
  visit(document, '')
  // Node writes an empty suite as a test case, and a failing todo test as a failure of its suite.
  if (nodePasses) summary.passed = Math.max(0, Math.min(summary.passed, Number(nodePasses) - emptyFiles))
  else if (claimsFailure && summary.failed + summary.loadErrors === 0)
    summary.problems.push('the report counts failures that it does not list')
  return summary
}
