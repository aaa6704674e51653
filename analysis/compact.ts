import { STORED_DIGITS } from './gate/nights/timeline.ts'
import type { Cell, ProviderRun, RunDocument } from './run-document.ts'

const rounded = (value: number): number => Number(value.toPrecision(STORED_DIGITS))

function compactProvider(provider: ProviderRun): ProviderRun {
  const numbers = new Map<string, string>()
  const numbered = (id: string): string =>
    numbers.get(id) ?? (numbers.set(id, String(numbers.size + 1)).get(id) as string)
  return {
    ...provider,
    metrics: provider.metrics.map(({ stats: _derived, ...metric }) => ({
      ...metric,
      sandboxes: metric.sandboxes.map((each) => ({
        ...each,
        id: numbered(each.id),
        samples: each.samples.map(rounded),
      })),
    })),
    environments: provider.environments?.map((each) => ({ ...each, sandboxes: each.sandboxes.map(numbered) })),
    tests: provider.tests?.map(({ detail: _stack, ...test }) => ({ ...test, durationMs: Math.round(test.durationMs) })),
  }
}

function compactCell(cell: Cell): Cell {
  const { provider, metric, verdict, was, accepted } = cell
  return verdict === 'unchanged' ? { provider, metric, verdict, was, accepted } : cell
}

/** A run as the history keeps it: every sample, and nothing random or derived, which would not compress. */
export function compactRun(run: RunDocument): RunDocument {
  return {
    ...run,
    providers: run.providers.map(compactProvider),
    // The cells say the same.
    checks: run.checks?.filter(({ name, outcome }) => outcome === 'failed' || !name.startsWith('gate:')),
    gate: run.gate && { ...run.gate, cells: run.gate.cells.map(compactCell) },
  }
}
