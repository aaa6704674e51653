import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/pgbench.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

suite('pgbench queries PostgreSQL', {
  id: 'pgbench',
  cases: ['read-only', 'read-write'],
  direct,
  pts: phoronix('pgbench'),
})
