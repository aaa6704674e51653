import type { Reporter, TestModule, Vitest } from 'vitest/node'
import { applyGate } from '../../analysis/gate/gate.ts'
import { mergeRuns } from '../../analysis/merge.ts'
import type { RunDocument } from '../../analysis/run-document.ts'
import { claimFolder } from '../../run/folders.ts'
import type { Plan } from '../../run/lifecycle.ts'
import { publish } from '../../run/publish.ts'

declare module 'vitest' {
  interface TaskMeta {
    /** On one file of a blob report: the whole shard's run document. */
    sandboxBenchRun?: RunDocument
  }
}

/**
 * A blob holds only tasks, and its reporter writes it while our audit is still going. This makes it wait for the
 * run document and carry that too.
 */
export function carryInBlob(vitest: Vitest, finished: () => Promise<RunDocument | undefined>): void {
  const { reporters } = vitest as unknown as { reporters: Reporter[] }
  for (const blob of reporters.filter((reporter) => reporter.constructor.name === 'BlobReporter')) {
    const write = blob.onTestRunEnd?.bind(blob)
    blob.onTestRunEnd = async (modules, ...rest) => {
      const run = await finished()
      if (modules[0]) modules[0].meta().sandboxBenchRun = run
      await write?.(modules, ...rest)
    }
  }
}

/** Under `--merge-reports`, joins the documents that the blobs carry and gates the whole. */
export function mergeReporter({ options, baselines, start }: Plan, print: (text: string) => void): Reporter {
  return {
    async onTestRunEnd(modules: readonly TestModule[]) {
      const parts = modules.flatMap((module) => module.meta().sandboxBenchRun ?? [])
      if (parts.length === 0) return start.end()
      // Lets the other reporters print their summaries first.
      await Promise.resolve()
      const run = applyGate(mergeRuns(parts, { runId: options.runId }), baselines, options.gate)
      publish(run, claimFolder(options.resultsDir, run.runId), print)
      start.end()
    },
  }
}
