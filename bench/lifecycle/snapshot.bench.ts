import { needs } from '../../index.ts'
import { SNAPSHOT_METRICS, test } from '../../suites/lifecycle/index.ts'

test(
  'snapshot: restores saved state, against a fresh boot',
  needs({ capabilities: ['snapshots'], replicates: { quick: 1, full: 10 }, metrics: SNAPSHOT_METRICS }),
  ({ starts }) => starts.fromSnapshots(),
)
