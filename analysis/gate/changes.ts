import type { Cell, RunDocument } from '../run-document.ts'
import { Follower } from './nights/follower.ts'
import { failsGate } from './verdict.ts'

export type Gate = NonNullable<RunDocument['gate']>

export interface JudgedRun {
  run: RunDocument
  gate?: Gate
}

/** Each run with its own verdicts, or else with the default gate's against the runs before it. Oldest first. */
export function judgeAll(runs: readonly RunDocument[]): JudgedRun[] {
  if (runs.slice(1).every(({ gate }) => gate)) return runs.map((run) => ({ run, gate: run.gate }))
  const promoted = new Set(runs.flatMap(({ gate }) => gate?.baselines ?? []))
  const followers = new Map<string, Follower>()
  return runs.map((run, nights) => {
    const providers = new Map(run.providers.map((provider) => [provider.id, provider]))
    for (const id of providers.keys()) if (!followers.has(id)) followers.set(id, new Follower(id, {}))
    const cells = [...followers].flatMap(([id, follower]) => {
      const provider = providers.get(id)
      if (provider?.source === 'rehearsal') return []
      const step = follower.step({ run, provider, promoted: promoted.has(run.runId) })
      return run.gate ? [] : step.cells()
    })
    return { run, gate: run.gate ?? (nights > 0 ? { baselines: [], nights, cells, flags: [] } : undefined) }
  })
}

/** A loss that turned the gate red, or a gain that became the level. */
export interface Change {
  /** As it was on the night when it was first sure. */
  cell: Cell
  /** The positions of its first run, and of the first in which a loss was no longer red. */
  from: number
  until?: number
  accepted?: boolean
}

/** Every change of a history, the newest first. */
export function changesIn(history: readonly JudgedRun[]): Change[] {
  const changes: Change[] = []
  const positions = new Map<string | undefined, number>()
  const latestLoss = new Map<string, Change>()
  const open = new Map<string, Change>()
  for (const [index, { run, gate }] of history.entries()) {
    positions.set(run.runId, index)
    const cells = new Map(gate?.cells.map((cell) => [`${cell.provider} ${cell.metric}`, cell]))
    for (const [key, change] of open) {
      const cell = cells.get(key)
      const promoted = gate?.baselines.some((id) => (positions.get(id) ?? -1) >= change.from)
      // If the run left it out or began another series, only a promotion ends it.
      if (cell && cell.verdict !== 'incomparable' ? failsGate(cell) : !promoted) continue
      Object.assign(change, { until: index, accepted: promoted })
      open.delete(key)
    }
    for (const [key, cell] of cells) {
      const from = positions.get(cell.since) ?? index
      if (cell.verdict === 'improved' && cell.since) changes.push({ cell, from })
      if (!failsGate(cell) || open.has(key)) continue
      const earlier = latestLoss.get(key)
      const resumed = earlier && cell.since !== undefined && earlier.cell.since === cell.since
      const change = resumed ? Object.assign(earlier, { until: undefined }) : { cell, from }
      if (!resumed) changes.push(change)
      latestLoss.set(key, change)
      open.set(key, change)
    }
  }
  return changes.sort((a, b) => b.from - a.from)
}
