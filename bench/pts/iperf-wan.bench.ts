import { direct } from '../../suites/pts/direct/iperf-wan.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'
import { suite } from '../../suites/pts/suite.ts'

suite('iperf3 downloads from and uploads to a server', {
  id: 'iperf-wan',
  cases: ['download', 'upload'],
  direct,
  pts: phoronix('iperf-wan'),
})
