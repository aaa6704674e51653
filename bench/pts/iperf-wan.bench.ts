import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/iperf-wan.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

suite('iperf3 downloads from and uploads to a server', {
  id: 'iperf-wan',
  cases: ['download', 'upload'],
  direct,
  pts: phoronix('iperf-wan'),
})
