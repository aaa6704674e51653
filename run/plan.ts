import type { Past } from '../analysis/gate/compare.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import type { Options } from '../config/options.ts'

/** What is settled before Vitest looks for files. */
export interface Plan {
  options: Options
  providers: SelectedProvider[]
  /** The `--project` patterns, as typed. */
  filter: string[]
  past: Required<Past>
}

/** What else on Vitest's command line narrows a run. */
export type Filters = Pick<RunDocument['selection'], 'files' | 'testNamePattern' | 'shard' | 'exclude'>
