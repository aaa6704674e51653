import type { Reporter, TestModule } from 'vitest/node'
import type { StartWatch } from '../run/failed-start.ts'
import type { Plan } from '../run/plan.ts'
import { runsInBlobs } from './vitest/blob-reports.ts'

/** Under `--merge-reports`, joins the documents that the blobs carry and gates the whole. */
export function mergeReporter({ options, past }: Plan, start: StartWatch, print: (text: string) => void): Reporter {
  return {
    async onTestRunEnd(modules: readonly TestModule[]) {
      const parts = runsInBlobs(modules, options.providers)
      if (parts.length > 0) {
        const { publishMerged } = await import('../run/publish.ts')
        publishMerged(parts, options, past, print)
      }
      start.end()
    },
  }
}
