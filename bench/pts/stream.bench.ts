import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/stream.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

// The pts engine runs STREAM. The direct one runs our own kernels, as pts.memory-kernels.
suite('streams arrays through memory', {
  id: 'stream',
  cases: ['copy', 'scale', 'add', 'triad'],
  direct,
  pts: phoronix('stream'),
})
