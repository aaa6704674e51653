import type { ProviderRun, RunDocument } from '../../../analysis/run-document.ts'
import type { Scan } from '../../front-door/document.ts'
import type { Attempt } from '../document.ts'
import { contestOf, integrationTax, rankAmong, type TaxLeaderboard, type TaxStanding } from './tax.ts'

export interface ScanStanding {
  provider: string
  source: ProviderRun['source']
  scan: Scan
  run: RunDocument
  rank?: number
  unranked?: string
}

export interface Pair {
  standing: TaxStanding
  door: ScanStanding
  /** Among the providers that are ranked on both counts. */
  doorRank?: number
  taxRank?: number
  /** Positive where the provider ranks better by Tax than by front door. */
  difference?: number
}

export interface Board extends TaxLeaderboard {
  /** The runs that it draws on. */
  runs: RunDocument[]
  /** The standings before a correction, where one changed a verdict. */
  published?: Map<string, TaxStanding>
  pairs: Pair[]
}

export interface Readiness {
  boards: Board[]
  scans: ScanStanding[]
}

interface Entry {
  provider: ProviderRun
  run: RunDocument
}

function wasCorrected({ outcome, passedAsPublished }: Attempt): boolean {
  return passedAsPublished !== undefined && outcome !== (passedAsPublished ? 'passed' : 'failed')
}

/** The run holds agent trials or scans, and nothing that the explorer or the gate could use. */
export function hasOnlyFindings({ providers }: RunDocument): boolean {
  return (
    providers.some(({ agent, frontDoor }) => agent ?? frontDoor) &&
    providers.every(({ metrics, gaps }) => metrics.length === 0 && gaps.every((gap) => gap.metrics.length === 0))
  )
}

/** The newest entry for each key. An undated run counts as the oldest, and a rehearsal displaces nothing real. */
function newest(runs: readonly RunDocument[], keyOf: (provider: ProviderRun) => string | undefined): Entry[] {
  const startOf = ({ startedAt }: RunDocument): number => Date.parse(startedAt ?? '') || 0
  const entries = runs
    .toReversed()
    .sort((a, b) => startOf(b) - startOf(a))
    .flatMap((run) => run.providers.filter(keyOf).map((provider) => ({ provider, run })))
  return [...Map.groupBy(entries, ({ provider }) => keyOf(provider)).values()].map(
    (same) => same.find(({ provider }) => provider.source !== 'rehearsal') ?? (same[0] as Entry),
  )
}

function rankScans(entries: Entry[]): ScanStanding[] {
  const scans = entries.map(({ provider: { id, source, frontDoor }, run }) => ({
    provider: id,
    source,
    scan: frontDoor as Scan,
    run,
  }))
  const version = scans.find(({ source, scan }) => source !== 'rehearsal' && scan.score)?.scan.version
  const flawOf = ({ source, scan }: ScanStanding): string | undefined => {
    if (!scan.score) return 'the site could not be reached'
    if (source === 'rehearsal') return 'a rehearsal is never ranked'
    return scan.version === version ? undefined : `scanned with version ${scan.version} of the checks, not ${version}`
  }
  const ranked = scans.filter((each) => !flawOf(each))
  return [
    ...ranked
      .map((each) => ({ ...each, rank: rankAmong(shortfall(each), ranked.map(shortfall)) }))
      .sort((a, b) => a.rank - b.rank),
    ...scans.filter(flawOf).map((each) => ({ ...each, unranked: flawOf(each) })),
  ]
}

const shortfall = ({ scan }: ScanStanding): number => 100 - (scan.score?.low ?? 0)

function pairsOf(standings: TaxStanding[], doorOf: (provider: string) => ScanStanding | undefined): Pair[] {
  const pairs = standings.flatMap((standing) => {
    const door = doorOf(standing.provider)
    return door?.scan.score && standing.tax !== undefined ? [{ standing, door }] : []
  })
  const ranked = pairs.filter(({ standing, door }) => standing.rank && door.rank)
  const taxRanks = ranked.map(({ standing }) => standing.rank as number)
  const doorRanks = ranked.map(({ door }) => door.rank as number)
  return pairs.map((pair) => {
    if (ranked.length < 2 || !ranked.includes(pair)) return pair
    const taxRank = rankAmong(pair.standing.rank as number, taxRanks)
    const doorRank = rankAmong(pair.door.rank as number, doorRanks)
    return { ...pair, taxRank, doorRank, difference: doorRank - taxRank }
  })
}

/** Each provider's most recent agent trials and most recent scan, whichever runs they are in, set against each other. */
export function readinessOf(runs: readonly RunDocument[]): Readiness {
  const scans = rankScans(newest(runs, ({ id, frontDoor }) => frontDoor && `scan ${id.toLowerCase()}`))
  const doors = new Map(scans.map((scan) => [scan.provider.toLowerCase(), scan]))
  const entries = newest(runs, ({ id, agent }) => agent && `${contestOf(agent)} ${id}`)
  const contests = Map.groupBy(entries, ({ provider: { agent } }) => agent && contestOf(agent))
  const boards = [...contests.values()].map((contest): Board => {
    const providers = contest.map(({ provider }) => provider)
    const leaderboard = integrationTax({ providers })[0] as TaxLeaderboard
    const corrected = providers.some(({ agent }) => agent?.attempts.some(wasCorrected))
    const [published] = corrected ? integrationTax({ providers }, { passes: 'published' }) : []
    const names = new Map(providers.map(({ id, agent }) => [id, (agent?.provider ?? id).toLowerCase()]))
    return {
      ...leaderboard,
      runs: [...new Set(contest.map(({ run }) => run))],
      published: published && new Map(published.standings.map((standing) => [standing.provider, standing])),
      pairs: pairsOf(leaderboard.standings, (id) => doors.get(names.get(id) as string)),
    }
  })
  return { boards, scans }
}
