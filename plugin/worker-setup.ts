// Loaded ahead of every bench file, so that the clock is taken before a test can fake it.
import '../support/clock.ts'
import { watchSecrets } from '../support/redaction.ts'
import { SET_UP } from './vitest/running-test.ts'

// The runner writes everything out, and only a worker knows the signed addresses that its tests are given.
watchSecrets((secret) => process.send?.({ sandboxBenchSecret: secret }))
Reflect.set(globalThis, SET_UP, true)
