import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/iperf-loopback.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

suite('iperf3 sends over loopback', {
  id: 'iperf-loopback',
  cases: ['tcp-1', 'tcp-10', 'udp'],
  direct,
  pts: phoronix('iperf-loopback'),
})
