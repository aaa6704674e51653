import { type Reporter, ReportersMap, type TestModule, type Vitest } from 'vitest/node'
import type { RunDocument } from '../../analysis/run-document.ts'
import { BENCH_SUFFIX } from '../../config/project-filter.ts'
import { expectOfVitest } from './expectation.ts'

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
  const asked = vitest.config.reporters.some((each) => Array.isArray(each) && each[0] === 'blob')
  const { reporters = [] } = vitest as unknown as { reporters?: Reporter[] }
  const blobs = reporters.filter((reporter) => reporter instanceof ReportersMap.blob) as Reporter[]
  expectOfVitest(
    !asked || blobs.some(({ onTestRunEnd }) => onTestRunEnd),
    'the blob reporter to be among `vitest.reporters`',
  )
  for (const blob of blobs) {
    const write = blob.onTestRunEnd?.bind(blob)
    blob.onTestRunEnd = async (modules, ...rest) => {
      const run = await finished()
      if (modules[0]) modules[0].meta().sandboxBenchRun = run
      await write?.(modules, ...rest)
    }
  }
}

/** The run documents that the blobs carry. */
export function runsInBlobs(modules: readonly TestModule[], providers: { name: string }[]): RunDocument[] {
  const runs = modules.flatMap((module) => module.meta().sandboxBenchRun ?? [])
  const ours = modules.some(({ project }) => providers.some(({ name }) => project.name === name + BENCH_SUFFIX))
  expectOfVitest(runs.length > 0 || !ours, "a blob report to keep a file's `meta`")
  return runs
}
