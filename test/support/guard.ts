import { appendFileSync } from 'node:fs'
import { confineToLoopback } from '../../rehearsal/loopback-only.ts'

// Loaded into the tests and into every Node process that they start. The note outlasts a caught error.
confineToLoopback((host) => appendFileSync(process.env.SANDBOX_BENCH_TEST_TRESPASSES, `${host}\n`))
