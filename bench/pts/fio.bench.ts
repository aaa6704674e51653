import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/fio.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

suite('fio reads and writes the disk', {
  id: 'fio',
  cases: ['seq-read', 'seq-write', 'rand-read', 'rand-write'],
  direct,
  pts: phoronix('fio'),
})
