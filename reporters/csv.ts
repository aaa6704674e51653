import { stringify } from 'csv-stringify/sync'
import { describeMetric } from '../analysis/catalogue.ts'
import { rankMetrics } from '../analysis/ranking.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import { caveatsOf } from './caveats.ts'
import { contextOf, SUITE_REPORTS } from './load-suite-reports.ts'
import type { CsvRow } from './suite-report.ts'

const COLUMNS = [
  ...`run started provider source caveats metric unit better outcome rank ratio_to_best sandboxes attempts failures
n min p10 p25 p50 p75 p90 p95 p99 max mean deviation verdict reason value low high`.split(/\s/),
  ...SUITE_REPORTS.flatMap(({ csv }) => csv?.columns ?? []),
  'title',
]

function rowsOf(run: RunDocument): CsvRow[] {
  const fromSuites = SUITE_REPORTS.flatMap(({ csv }) => csv?.rows(contextOf(run)) ?? [])
  const standings = new Map(rankMetrics(run).map(({ id, standings }) => [id, standings]))
  const verdicts = new Map(run.gate?.cells.map((cell) => [`${cell.provider} ${cell.metric}`, cell.verdict]))
  return run.providers.flatMap((provider) => {
    const shared = {
      run: run.runId,
      started: run.startedAt,
      provider: provider.id,
      source: provider.source,
      caveats: caveatsOf(provider).join('; '),
    }
    const figures = provider.metrics.map((metric): CsvRow => {
      const { id, unit, better, attempts, failures } = metric
      const { stats, rank, ratioToBest, sandboxes, unranked } =
        standings.get(id)?.find((each) => each.provider === provider.id) ?? {}
      return {
        metric: id,
        title: describeMetric(metric).title,
        unit,
        better,
        outcome: 'measured',
        rank,
        ratio_to_best: ratioToBest,
        sandboxes,
        attempts,
        failures,
        ...stats,
        reason: unranked,
      }
    })
    // A gap is a row with empty figures, so that no sum or chart takes it for a zero.
    const gaps = provider.gaps.flatMap(({ test, metrics, outcome, reason, attempts, failures }) =>
      (metrics.length > 0 ? metrics : [undefined]).map(
        (metric): CsvRow => ({ metric, outcome, attempts, failures, reason: `${test}: ${reason}` }),
      ),
    )
    return [...figures, ...gaps, ...fromSuites.flatMap((rows) => rows(provider))].map((row) => ({
      ...shared,
      ...row,
      verdict: verdicts.get(`${provider.id} ${row.metric}`),
    }))
  })
}

/** Only text is marked, so a negative number stays a number. Some spreadsheets split at semicolons and tabs, quoted or not. */
function inert(text: string): string {
  return text.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])/g, "$1'")
}

/** A row for each figure and gap of each run, and those that suites add. The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(runs: readonly RunDocument[]): string {
  const options = {
    header: true,
    columns: COLUMNS,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  } as const
  return stringify(runs.flatMap(rowsOf), { ...options, cast: { string: inert } })
}
