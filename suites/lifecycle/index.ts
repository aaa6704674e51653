import type { TestAPI } from 'vitest'
import { replicatesFor } from '../../fixtures/needs.ts'
import { test as base } from '../../fixtures/test.ts'
import { sequential, together } from './modes.ts'
import { snapshotCycles } from './snapshots.ts'

export { ROUND_TRIP, togetherMetrics } from './modes.ts'
export { SNAPSHOT_METRICS } from './snapshots.ts'
export { startMetrics } from './start.ts'

/** The ways to start sandboxes. Each records its figures, and throws if too few starts proved themselves. */
export interface Starts {
  oneByOne(prefix: string): Promise<void>
  together(prefix: string, options: { gapMs: number }): Promise<void>
  fromSnapshots(): Promise<void>
}

export const test: TestAPI<{ starts: Starts }> = base.extend<{ starts: Starts }>({
  starts: ({ task, bench, signal, skip, provider, provisioner, evidence, attempts, record, progress }, use) => {
    const context = { task, bench, signal, skip, provider, provisioner, evidence, attempts, record, progress }
    const count = replicatesFor(task.meta.sandboxBenchNeeds ?? {})
    return use({
      oneByOne: (prefix) => sequential(context, prefix, count),
      together: (prefix, { gapMs }) => together(context, prefix, gapMs),
      fromSnapshots: () => snapshotCycles(context, count),
    })
  },
})
