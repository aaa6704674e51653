import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/sqlite.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

// Both engines run speedtest1 from the SQLite sources.
suite('runs the SQLite speed test', {
  id: 'sqlite',
  cases: ['all'],
  direct,
  pts: phoronix('sqlite'),
})
