import type { ProviderRun } from '../../../analysis/run-document.ts'
import type { CsvRow } from '../../../reporters/suite-report.ts'
import type { ReportLeaderboard } from '../tax/leaderboards.ts'
import type { TaxStanding } from '../tax/tax.ts'

export const CSV_COLUMNS = 'model trial tokens steps wall_ms stumbles human_stops passed_as_published'.split(' ')

/** The Tax, and each attempt behind it. */
export function csvRows({ id, agent }: ProviderRun, boards: ReportLeaderboard[]): CsvRow[] {
  const tax = (metric: string, standing: TaxStanding | undefined): CsvRow[] => {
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
    ({ trial, outcome, reason, tokens, steps, wallMs, stumbles, humanStops, passedAsPublished }): CsvRow => ({
      ...{ metric: 'agent.attempt', trial, outcome, reason, tokens, steps, wall_ms: wallMs, stumbles },
      human_stops: humanStops,
      passed_as_published: passedAsPublished?.toString(),
    }),
  )
  return [...taxes, ...attempts].map((row) => ({ ...row, model: agent?.model }))
}
