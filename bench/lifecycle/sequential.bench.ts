import { needs } from '../../index.ts'
import { ROUND_TRIP, startMetrics, test } from '../../suites/lifecycle/index.ts'

const id = 'lifecycle.sequential'

test(
  'sequential: starts one sandbox after another',
  needs({ replicates: { quick: 10, full: 100 }, metrics: [...startMetrics(id), ROUND_TRIP] }),
  ({ starts }) => starts.oneByOne(id),
)
