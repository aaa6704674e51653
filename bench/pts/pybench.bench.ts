import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/pybench.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

// The pts engine runs PyBench. The direct one runs our own loops, as pts.python-mix.
suite('runs Python microbenchmarks', {
  id: 'pybench',
  cases: ['all'],
  direct,
  pts: phoronix('pybench'),
})
