import type { Cell, Check, RunDocument } from '../run-document.ts'
import { againstBaselines } from './against-baselines.ts'
import { checkBudgets } from './budgets.ts'
import { judgementOf } from './nights/cells.ts'
import { Follower } from './nights/follower.ts'
import type { Sighting } from './nights/monitor.ts'
import { type Night, oldestFirst, timelineOf } from './nights/timeline.ts'
import { checkCoverage, leftOut, unmatchedRules, unpaired, unpinned } from './notices.ts'
import { changesBetween } from './pairing.ts'
import type { GateOptions } from './rules.ts'
import { failsGate } from './verdict.ts'

/** What a run is judged against. Both lists come oldest first, unless their runs carry their start times. */
export interface Past {
  /** Promoted runs. */
  baselines: readonly RunDocument[]
  /** Earlier runs, red ones too. */
  recent?: readonly RunDocument[]
}

export interface CompareInput extends GateOptions, Past {
  current: RunDocument
}

export interface Comparison {
  /** A cell that fails, or a failed check. */
  failed: boolean
  cells: Cell[]
  /** Budgets, falls in success rate, and holes in a baseline. */
  checks: Check[]
  /** A changed runner, vantage or CPU model, figures that have left the gate, and rules that match nothing. */
  flags: string[]
  /** Whether any cell could have failed. */
  decided: boolean
}

function follow(id: string, past: Night[], input: CompareInput): { sightings: Sighting[]; cells: Cell[] } {
  const follower = new Follower(id, input)
  for (const night of past) follower.step(night)
  const provider = input.current.providers.find((each) => each.id === id)
  const { sightings, cells } = follower.step({ run: input.current, provider, promoted: false })
  return { sightings, cells: cells() }
}

/** Judges a run against its baselines and its history. The result depends on nothing but its arguments. */
export function compare(input: CompareInput): Comparison {
  const { current } = input
  const [baselines, recent] = [oldestFirst(input.baselines ?? []), oldestFirst(input.recent ?? [])]
  const ids = [...new Set([current, ...baselines, ...recent].flatMap(({ providers }) => providers.map(({ id }) => id)))]
  const pasts = new Map(ids.map((id) => [id, timelineOf(id, baselines, recent, current)]))
  const isMeant = (id: string): boolean =>
    current.providers.some((each) => each.id === id) || current.selection.providers?.includes(id) !== false
  const providers = [...pasts]
    .filter(([id]) => isMeant(id))
    .map(([id, past]) => ({ id, past, ...follow(id, past, input) }))

  const sightings = providers.flatMap((each) => each.sightings)
  const unjudged = sightings.filter((each) => each.reading && !judgementOf(each))
  const tested = againstBaselines(unjudged, current, input)
  const cells = [...providers.flatMap((each) => each.cells), ...tested.cells].sort(
    (a, b) => ids.indexOf(a.provider) - ids.indexOf(b.provider) || a.metric.localeCompare(b.metric, 'en'),
  )
  const checks = [
    ...checkBudgets(current, input),
    ...tested.checks,
    ...providers.flatMap(({ id, past, sightings }) => checkCoverage(id, past, sightings, current)),
  ]
  const flags = providers.flatMap(({ id, past, sightings }) => {
    const last = past.findLast(({ provider }) => provider)
    return [
      ...(last ? changesBetween(last.run, current, id) : []),
      ...leftOut(id, sightings, current),
      ...unpinned(id, past),
    ]
  })
  const isWatched = ({ past, reading, series }: Sighting): boolean =>
    !series.policy.ungated &&
    reading !== undefined &&
    (past === 'history' || (past === 'baselines' && reading.sandboxes === 1))
  return {
    failed: cells.some(failsGate) || checks.some(({ outcome }) => outcome === 'failed'),
    cells,
    checks,
    flags: [...flags, ...unpaired(pasts, current), ...unmatchedRules(current, input)],
    decided: sightings.some(isWatched) || cells.some((cell) => cell.sensitive || failsGate(cell)),
  }
}
