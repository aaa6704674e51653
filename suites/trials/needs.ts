import { type Needs, needs } from '../../fixtures/needs.ts'

/** A trial's test options: it runs in one sandbox, or three in the full profile. */
export function trial(given: Needs): ReturnType<typeof needs> {
  return needs({ replicates: { quick: 1, full: 3 }, ...given })
}
