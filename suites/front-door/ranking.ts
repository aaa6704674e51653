import { newestBy } from '../../analysis/findings.ts'
import type { ProviderRun, RunDocument } from '../../analysis/run-document.ts'
import { rankAmong } from '../../analysis/standing.ts'
import type { Scan } from './document.ts'

export interface RankedScan {
  provider: string
  source: ProviderRun['source']
  scan: Scan
  run: RunDocument
  rank?: number
  unranked?: string
}

/** Each provider's most recent scan, whichever run it is in, best first. */
export function rankScans(runs: readonly RunDocument[]): RankedScan[] {
  const entries = newestBy(runs, ({ id, frontDoor }) => frontDoor && `scan ${id.toLowerCase()}`)
  const scans = entries.map(({ provider: { id, source, frontDoor }, run }) => ({
    provider: id,
    source,
    scan: frontDoor as Scan,
    run,
  }))
  const version = scans.find(({ source, scan }) => source !== 'rehearsal' && scan.score)?.scan.version
  const flawOf = ({ source, scan }: RankedScan): string | undefined => {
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

const shortfall = ({ scan }: RankedScan): number => 100 - (scan.score?.low ?? 0)
