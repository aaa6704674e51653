import { needs } from '../../index.ts'
import { test, togetherMetrics } from '../../suites/lifecycle/index.ts'
import { STAGGER_MS } from '../../suites/lifecycle/manifest.ts'

const id = 'lifecycle.staggered'

test('staggered: starts sandboxes 200 ms apart', needs({ metrics: togetherMetrics(id) }), ({ starts }) =>
  starts.together(id, { gapMs: STAGGER_MS }),
)
