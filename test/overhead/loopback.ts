import { confineToLoopback } from '../../rehearsal/loopback-only.ts'

// Preloaded into both sides, so that an SDK that misses its stand-in reaches nobody.
confineToLoopback()
