import junit, { type Builder, type TestCase, type TestSuite } from 'junit-report-builder'
import { logsIn } from '../analysis/logs.ts'
import type { Check, Metric, ProviderRun, RunDocument, TestResult } from '../analysis/run-document.ts'
import { pooled, summarize } from '../analysis/statistics.ts'
import { caveatsOf } from './caveats.ts'

/** XML 1.0 has no way to write most control characters, lone surrogates, U+FFFE or U+FFFF. */
function xml(text: string): string {
  return text.replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
}

/** The builder splits only the first `]]>` in a CDATA section. */
function cdata(text: string): string {
  return xml(text).replaceAll(']]>', ']]\u200b>')
}

const attribute = (text: string): string =>
  text.replace(/[&<>"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`)

const seconds = (ms: number): number => Math.round(ms) / 1000

function setVerdict(testCase: TestCase, { outcome, reason, detail }: Check & Partial<TestResult>): void {
  const text = reason?.trim() || `The test ${outcome === 'skipped' ? 'was skipped' : 'failed'} with no message.`
  if (outcome === 'skipped') testCase.skipped().standardOutput(cdata(text))
  else if (outcome !== 'passed') {
    testCase.failure(xml(text.split('\n')[0] as string), outcome).stacktrace(cdata([text, detail ?? ''].join('\n')))
    // Jenkins and GitLab turn this line into a link.
    const attachments = logsIn(text).map((log) => `[[ATTACHMENT|${log}]]`)
    if (attachments.length > 0) testCase.standardOutput(attachments.join('\n'))
  }
}

function addFigures(testCase: TestCase, metric: Metric): void {
  const samples = pooled(metric)
  const { unit, attempts, failures } = metric
  const figures = { unit, attempts, failures, ...(samples.length > 0 && summarize(samples)) }
  for (const [name, value] of Object.entries(figures)) {
    if (value !== null) testCase.property(`${metric.id}.${name}`, xml(String(value)))
  }
}

/**
 * Names a case for its provider, and numbers a repeated name, since CI systems merge cases that share one.
 * Jenkins shows what follows a class name's last dot, so the file's part has none.
 */
function caseMaker(suite: TestSuite, provider: string): (group: string, name: string) => TestCase {
  const seen = new Map<string, number>()
  return (group, name) => {
    const count = (seen.get(`${group}\n${name}`) ?? 0) + 1
    seen.set(`${group}\n${name}`, count)
    return suite
      .testCase()
      .className(xml(`${provider}.${group.replace(/(\.bench)?\.\w+$/, '').replaceAll('.', '_')}`))
      .name(xml(`[${provider}] ${name}${count > 1 ? ` (${count})` : ''}`))
  }
}

function addProvider(suite: TestSuite, provider: ProviderRun, checks: Check[]): void {
  const tests = provider.tests ?? []
  const metrics = new Map(provider.metrics.map((metric) => [metric.id, metric]))
  suite.name(xml(provider.id)).time(seconds(tests.reduce((sum, test) => sum + test.durationMs, 0)))
  suite.property('source', provider.source).property('isolation', xml(provider.isolation ?? 'unknown'))
  for (const caveat of [...caveatsOf(provider), ...(provider.flags ?? [])].map(xml)) suite.property('caveat', caveat)
  if (provider.variant) suite.property('variant', xml(JSON.stringify(provider.variant)))

  const add = caseMaker(suite, provider.id)
  for (const test of tests) {
    const testCase = add(test.file, test.name).file(xml(test.file)).time(seconds(test.durationMs))
    setVerdict(testCase, test as Check & TestResult)
    if (test.outcome !== 'passed') continue
    for (const metric of test.metrics.flatMap((id) => metrics.get(id) ?? [])) addFigures(testCase, metric)
  }
  for (const check of checks) setVerdict(add('checks', check.name).time(0), check)
}

export function toJunit(run: RunDocument): string {
  // The package's types describe its CommonJS build, in which the builder is one `default` deeper.
  const builder = (junit as unknown as Builder).newBuilder().name(xml(`sandbox-bench ${run.runId}`))
  // A check on a provider that the run lacks goes with the run's own.
  const checks = Map.groupBy(run.checks ?? [], (check) => run.providers.find(({ id }) => id === check.provider)?.id)
  for (const provider of run.providers) {
    addProvider(builder.testSuite().timestamp(run.startedAt ?? ''), provider, checks.get(provider.id) ?? [])
  }
  if (checks.has(undefined)) {
    const add = caseMaker(builder.testSuite().name('run').time(0), 'run')
    for (const check of checks.get(undefined) ?? []) {
      setVerdict(add('checks', check.provider ? `${check.provider}: ${check.name}` : check.name).time(0), check)
    }
  }
  // The builder can set neither a skip's message, which Jenkins shows, nor the root's time, which some CI systems need.
  const built = builder
    .build()
    .replace(
      /<skipped\/>(\s*<system-out><!\[CDATA\[(.*?)\]\]>)/gs,
      (_all, out: string, reason: string) => `<skipped message="${attribute(reason)}"/>${out}`,
    )
  return `${built.replace('<testsuites ', `<testsuites time="${seconds(run.durationMs ?? 0)}" `)}\n`
}
