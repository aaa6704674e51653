import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/hardlink.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

suite('stress-ng makes and removes hard links', {
  id: 'hardlink',
  cases: ['all'],
  direct,
  pts: phoronix('hardlink'),
})
