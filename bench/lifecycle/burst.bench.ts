import { needs } from '../../index.ts'
import { test, togetherMetrics } from '../../suites/lifecycle/index.ts'

const id = 'lifecycle.burst'

test('burst: starts sandboxes all at once', needs({ metrics: togetherMetrics(id) }), ({ starts }) =>
  starts.together(id, { gapMs: 0 }),
)
