import { needs } from '../../index.ts'
import { test, togetherMetrics } from '../../suites/lifecycle/index.ts'

const id = 'lifecycle.staggered'

test('staggered: starts sandboxes 200 ms apart', needs({ metrics: togetherMetrics(id) }), ({ starts }) =>
  starts.together(id, { gapMs: 200 }),
)
