import { direct } from '../../suites/pts/direct/hardlink.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'
import { suite } from '../../suites/pts/suite.ts'

suite('stress-ng makes and removes hard links', {
  id: 'hardlink',
  cases: ['all'],
  direct,
  pts: phoronix('hardlink'),
})
