import { BaseSequencer } from 'vitest/node'

const LONG =
  /test\/(providers\/(conformance|docker\/bench)|agent\/trials|suites\/(pipelines|installs\/managers)|package\/installs)/

/** Without a cache Vitest starts the largest files first, and the longest ones here are small. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files)
    return sorted.toSorted((a, b) => Number(LONG.test(b.moduleId)) - Number(LONG.test(a.moduleId)))
  }
}
