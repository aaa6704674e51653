import type { ProviderRun, RunDocument } from '../../run-document.ts'

/** One run, as one provider saw it. */
export interface Night {
  run: RunDocument
  /** Absent if the run lacks the provider. */
  provider?: ProviderRun
  /** It is a baseline. */
  promoted: boolean
}

/** Stable, and an undated run keeps its place. */
export function oldestFirst(runs: readonly RunDocument[]): RunDocument[] {
  const dated = runs.filter(({ startedAt }) => startedAt).sort((a, b) => startOf(a) - startOf(b))
  let next = 0
  return runs.map((run) => (run.startedAt ? (dated[next++] as RunDocument) : run))
}

export const startOf = ({ startedAt }: RunDocument): number => Date.parse(startedAt ?? '')

/** A night may be stored twice, alone and merged, or in the history, where its samples are rounded, and as a baseline. */
function keyOf({ runId, startedAt }: RunDocument, provider: ProviderRun | undefined): string {
  const firsts = provider?.metrics.flatMap(({ sandboxes }) => sandboxes[0]?.samples[0] ?? []) ?? []
  const figures = firsts.slice(0, 5).map((value) => Number(value.toPrecision(STORED_DIGITS)))
  return `${runId} ${startedAt?.slice(0, 10)} ${figures}`
}

/** The significant digits that the history keeps. */
export const STORED_DIGITS = 6

/** A provider's nights before `current`, each once. Both lists come oldest first. */
export function timelineOf(id: string, baselines: RunDocument[], recent: RunDocument[], current: RunDocument): Night[] {
  const nightOf = (run: RunDocument, promoted: boolean): [string, Night] => {
    const provider = run.providers.find((each) => each.id === id)
    return [keyOf(run, provider), { run, provider, promoted }]
  }
  const pins = baselines.map((run) => nightOf(run, true))
  const promoted = new Map(pins)
  const history = new Map(recent.map((run) => nightOf(run, false)))
  history.delete(nightOf(current, false)[0])
  const apart = pins.filter(([key]) => !history.has(key)).map(([, night]) => night)
  const nights = [...history]
    .map(([key, night]) => promoted.get(key) ?? night)
    .filter(({ provider, promoted }) => promoted || (provider && provider.source !== 'rehearsal'))
  // An undated baseline that is not in the history is taken to be older.
  const all = [...apart, ...nights]
  const byRun = Map.groupBy(all, ({ run }) => run)
  return oldestFirst(all.map(({ run }) => run)).map((run) => byRun.get(run)?.[0] as Night)
}
