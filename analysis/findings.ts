import { SUITES } from '../suites/all.ts'
import type { FindingsEntry } from '../suites/manifest.ts'
import type { Findings, ProviderRun, RunDocument } from './run-document.ts'

const ENTRIES = SUITES.flatMap(({ findings }) => findings ?? [])

/** Asks each suite about its own field, where the provider has one. */
export function fromFindings<T>(
  findings: Findings,
  ask: (entry: FindingsEntry, value: unknown) => T[] | undefined,
): T[] {
  return ENTRIES.flatMap((entry) => (findings[entry.field] && ask(entry, findings[entry.field])) ?? [])
}

/** What one provider's tests, or its shards, found besides samples. */
export function joinFindings(parts: Findings[]): Findings {
  const joined = ENTRIES.flatMap(({ field, join }) => {
    const values = parts.flatMap((part) => (part[field] ? [part[field]] : []))
    return values.length > 0 ? [[field, join?.(values) ?? values[0]]] : []
  })
  return Object.fromEntries(joined) as Findings
}

export function hasStandaloneFindings(provider: ProviderRun): boolean {
  return ENTRIES.some(({ field, standalone }) => standalone && provider[field])
}

/** The run holds such findings, and nothing that the explorer or the gate could use. */
export function hasOnlyFindings({ providers }: RunDocument): boolean {
  return (
    providers.some(hasStandaloneFindings) &&
    providers.every(({ metrics, gaps }) => metrics.length === 0 && gaps.every((gap) => gap.metrics.length === 0))
  )
}

export interface ProviderInRun {
  provider: ProviderRun
  run: RunDocument
}

/** The newest provider for each key. An undated run counts as the oldest, and a rehearsal displaces nothing real. */
export function newestBy(
  runs: readonly RunDocument[],
  keyOf: (provider: ProviderRun) => string | undefined,
): ProviderInRun[] {
  const startOf = ({ startedAt }: RunDocument): number => Date.parse(startedAt ?? '') || 0
  const entries = runs
    .toReversed()
    .sort((a, b) => startOf(b) - startOf(a))
    .flatMap((run) => run.providers.filter(keyOf).map((provider) => ({ provider, run })))
  return [...Map.groupBy(entries, ({ provider }) => keyOf(provider)).values()].map(
    (same) => same.find(({ provider }) => provider.source !== 'rehearsal') ?? (same[0] as ProviderInRun),
  )
}
