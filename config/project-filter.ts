import { matches } from '../support/wildcards.ts'

/** Vitest names the project that runs a project's benchmarks by adding this. */
export const BENCH_SUFFIX = ' (bench)'

export function withoutSuffix(name: string): string {
  return name.endsWith(BENCH_SUFFIX) ? name.slice(0, -BENCH_SUFFIX.length) : name
}

/** How `--project` selects an entry: `required` must run, and `if-ready` runs unless something is missing. */
export function selectionOf(
  { name, optional }: { name: string; optional?: boolean },
  filter: string[],
): 'required' | 'if-ready' | 'excluded' {
  if (filter.some((pattern) => pattern.startsWith('!') && matches(pattern.slice(1), name))) return 'excluded'
  const positive = filter.filter((pattern) => !pattern.startsWith('!'))
  if (positive.length === 0) return optional ? 'excluded' : 'required'
  const matching = positive.filter((pattern) => matches(pattern, name))
  if (matching.length === 0) return 'excluded'
  return optional && matching.every((pattern) => pattern.includes('*')) ? 'if-ready' : 'required'
}
