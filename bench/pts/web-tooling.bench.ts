import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/web-tooling.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

// Both engines run the V8 team's web-tooling-benchmark.
suite('runs web tooling on Node', {
  id: 'web-tooling',
  cases: ['all'],
  direct,
  pts: phoronix('web-tooling'),
})
