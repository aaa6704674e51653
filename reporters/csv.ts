import { stringify } from 'csv-stringify/sync'
import { rankMetrics } from '../analysis/ranking.ts'
import type { ProviderRun, RunDocument } from '../analysis/run-document.ts'
import { type Readiness, readinessOf } from '../suites/agent/tax/leaderboards.ts'
import type { TaxStanding } from '../suites/agent/tax/tax.ts'
import { caveatsOf } from './format.ts'

const COLUMNS =
  `run started provider source caveats metric unit better outcome rank ratio_to_best sandboxes attempts failures
n min p10 p25 p50 p75 p90 p95 p99 max mean deviation verdict reason
value low high model trial tokens steps wall_ms stumbles human_stops passed_as_published`.split(/\s/)

type Row = Record<string, string | number | null | undefined>

/** The Tax, each attempt behind it, and the front-door score. */
function readinessRows({ id, agent }: ProviderRun, { boards, scans }: Readiness): Row[] {
  const tax = (metric: string, standing: TaxStanding | undefined): Row[] => {
    if (!standing) return []
    const { tax: value, interval: [low, high] = [], rank, attempts, passes, unranked: reason } = standing
    const outcome = value === undefined ? 'missing' : 'measured'
    return [{ metric, better: 'lower', outcome, rank, attempts, failures: attempts - passes, value, low, high, reason }]
  }
  const taxes = boards.flatMap(({ standings, published }) => [
    ...tax(
      'agent.tax',
      standings.find(({ provider }) => provider === id),
    ),
    ...tax('agent.tax.as-published', published?.get(id)),
  ])
  const attempts = (agent?.attempts ?? []).map(
    ({ trial, outcome, reason, tokens, steps, wallMs, stumbles, humanStops, passedAsPublished }): Row => ({
      ...{ metric: 'agent.attempt', trial, outcome, reason, tokens, steps, wall_ms: wallMs, stumbles },
      human_stops: humanStops,
      passed_as_published: passedAsPublished?.toString(),
    }),
  )
  const scores = scans
    .filter(({ provider }) => provider === id)
    .map(
      ({ scan: { score }, rank, unranked }): Row => ({
        ...{ metric: 'front-door.score', better: 'higher', outcome: score ? 'measured' : 'missing', rank },
        ...{ value: score?.low, low: score?.low, high: score?.high, reason: unranked },
      }),
    )
  return [...[...taxes, ...attempts].map((row) => ({ ...row, model: agent?.model })), ...scores]
}

function rowsOf(run: RunDocument): Row[] {
  const readiness = readinessOf([run])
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
    const figures = provider.metrics.map(({ id, unit, better, attempts, failures }): Row => {
      const { stats, rank, ratioToBest, sandboxes, unranked } =
        standings.get(id)?.find((each) => each.provider === provider.id) ?? {}
      return {
        metric: id,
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
        (metric): Row => ({ metric, outcome, attempts, failures, reason: `${test}: ${reason}` }),
      ),
    )
    return [...figures, ...gaps, ...readinessRows(provider, readiness)].map((row) => ({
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

/** A row for each figure, gap and agent's attempt of each run. The byte-order mark makes Excel read it as UTF-8. */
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
