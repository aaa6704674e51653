import { costsOf } from '../../analysis/cost.ts'
import { type PipelineRanking, rankPipelines } from '../../analysis/pipelines.ts'
import { precisionOf } from '../../analysis/precision.ts'
import { type MetricRanking, rankMetrics, type Standing } from '../../analysis/ranking.ts'
import type { RunDocument } from '../../analysis/run-document.ts'
import { readinessTables, scanFindings } from '../../suites/agent/report/markdown.ts'
import { readinessOf } from '../../suites/agent/tax/leaderboards.ts'
import { caveatsOf, formatNumber } from '../format.ts'
import { historyOf } from '../shown-runs.ts'
import { type Block, folded, list, render, table, text } from './text.ts'

const NONE = '–'

const number = (value: number | undefined): string => (value === undefined ? NONE : formatNumber(value))
const seconds = (value: number | undefined): string =>
  value === undefined ? NONE : value < 1 ? formatNumber(value) : value.toFixed(1)
const ratio = (value: number | undefined): string => (value === undefined ? NONE : `${value.toFixed(2)}×`)

function verdict(run: RunDocument): Block[] {
  const { providers, passed, status, selection, runId, origin, gate } = run
  const tests = providers.flatMap((provider) =>
    (provider.tests ?? []).map((test) => ({ ...test, provider: provider.id })),
  )
  const counts = (names: string[]): string =>
    [...Map.groupBy(names, (name) => name)].map(([name, all]) => `${all.length} ${name}`).join(', ')
  const sum = (key: 'created' | 'confirmed'): number =>
    providers.reduce((total, { teardown }) => total + teardown[key], 0)
  const facts = [
    `Run ${text(runId)}${selection.profile ? `, ${text(selection.profile)} profile` : ''}${status === 'partial' ? ', **partial**' : ''}`,
    origin && `Imported from ${text(origin)}`,
    tests.length > 0 && `Tests: ${counts(tests.map(({ outcome }) => outcome))}`,
    sum('created') > 0 && `Teardown: ${sum('confirmed')} of ${sum('created')} sandboxes confirmed gone`,
    gate && `Gate: ${counts(gate.cells.map((cell) => cell.verdict))}`,
    ...[
      ...Map.groupBy(
        providers.flatMap((each) => caveatsOf(each).map((caveat) => ({ caveat, id: each.id }))),
        ({ caveat }) => caveat,
      ),
    ].map(([caveat, all]) => `**${caveat}**: ${text(all.map(({ id }) => id).join(', '))}`),
  ]
  const failures = [...(run.checks ?? []), ...tests].filter(({ outcome }) => outcome === 'failed')
  return [
    ...list(
      `## Sandbox benchmarks${passed === undefined ? '' : passed ? ': passed' : ': FAILED'}`,
      facts.filter((fact) => typeof fact === 'string'),
    ),
    ...list(
      '### Failures',
      failures.map(
        ({ provider = 'run', name, reason = '' }) => `**${text(provider)}**: ${text(name)}: ${text(reason)}`,
      ),
    ),
  ]
}

const place = ({ rank, provider }: Standing): string[] => [String(rank ?? NONE), text(provider)]

function withNotes(title: string, headings: string[], standings: Standing[], rows: string[][]): Block[] {
  if (!standings.some(({ unranked }) => unranked)) return table(title, headings, rows)
  return table(
    title,
    [...headings, 'Not ranked, because'],
    rows.map((row, index) => [...row, text(standings[index]?.unranked ?? '')]),
  )
}

function pipeline({ name, standings }: PipelineRanking): Block[] {
  const rows = standings.map((each) => [
    ...place(each),
    seconds(each.value),
    ratio(each.ratioToBest),
    seconds(each.min),
    seconds(each.max),
  ])
  return withNotes(
    `### Pipeline: ${text(name)}`,
    ['>Rank', 'Provider', '>Total (s)', '>To best', '>Min (s)', '>Max (s)'],
    standings,
    rows,
  )
}

function startUp(ranking: MetricRanking | undefined): Block[] {
  if (!ranking) return []
  const rows = ranking.standings.map((each) => [
    ...place(each),
    number(each.value),
    number(each.stats?.p95),
    ratio(each.ratioToBest),
  ])
  return withNotes(
    '### Time to interactive',
    ['>Rank', 'Provider', '>p50 (ms)', '>p95 (ms)', '>To best'],
    ranking.standings,
    rows,
  )
}

function allMetrics({ providers }: RunDocument, rankings: MetricRanking[]): Block[] {
  const rows = rankings.map(({ id, unit, better, standings }) => {
    const cells = providers.map((provider) => {
      const { value, rank } = standings.find((each) => each.provider === provider.id) ?? {}
      return rank === 1 && providers.length > 1 ? `**${number(value)}**` : number(value)
    })
    return [text(id), `${text(unit)} ${better === 'lower' ? '↓' : '↑'}`, ...cells]
  })
  return table('', ['Metric', 'Unit', ...providers.map(({ id }) => `>${text(id)}`)], rows)
}

function details(run: RunDocument): Block[] {
  const { providers, gate } = run
  const cells = gate?.cells.filter((cell) => !['unchanged', 'new'].includes(cell.verdict)) ?? []
  const verdicts = cells.map(({ provider, metric, verdict, reason = '' }) =>
    [provider, metric, verdict, reason].map(text),
  )
  const gaps = providers.flatMap(({ id, gaps }) =>
    gaps.map(({ test, outcome, reason }) => [id, test, outcome, reason].map(text)),
  )
  const flags = [
    ...providers.flatMap(({ id, flags = [] }) => flags.map((flag) => `${id}: ${flag}`)),
    ...(gate?.flags ?? []),
  ]
  const precision = precisionOf(run).map((row) => [
    text(row.provider),
    text(row.metric),
    ...[row.n, row.rangePercent, row.iqrPercent, row.idrPercent].map(number),
  ])
  const costs = costsOf(run).map(({ provider, perHour, perPipeline, estimate, checked = '' }) => [
    text(provider),
    `${number(perHour)}${estimate ? ' (estimate)' : ''}`,
    Object.entries(perPipeline)
      .map(([name, cost]) => `${text(name)} ${number(cost)}`)
      .join(', '),
    text(checked),
  ])
  return [
    ...folded('Gate verdicts', table('', ['Provider', 'Metric', 'Verdict', 'Why'], verdicts)),
    ...folded(`Gaps (${gaps.length})`, table('', ['Provider', 'Test', 'Outcome', 'Reason'], gaps)),
    ...folded(
      'Machines',
      table(
        '',
        ['Flag'],
        flags.map((flag) => [text(flag)]),
      ),
    ),
    ...folded(
      'Precision',
      table('', ['Provider', 'Least steady metric', '>n', '>Range %', '>IQR %', '>IDR %'], precision),
    ),
    ...folded('Cost (US dollars)', table('', ['Provider', '>An hour', 'A pipeline run', 'Price of'], costs)),
  ]
}

/** The leaderboard for a pull request or a job summary. `runs` ends with `latest`, and may lend it trials and scans. */
export function toMarkdown(latest: RunDocument, runs: readonly RunDocument[] = [latest]): string {
  const run = historyOf(runs).at(-1) as RunDocument
  const readiness = readinessOf(runs)
  const rankings = rankMetrics(run)
  return render([
    ...verdict(run),
    ...rankPipelines(run).flatMap(pipeline),
    ...startUp(rankings.find(({ id }) => id === 'lifecycle.sequential.tti')),
    ...readinessTables(readiness),
    ...folded('All metrics (p50; the first rank in bold)', allMetrics(run, rankings)),
    ...details(run),
    ...scanFindings(readiness),
  ])
}
