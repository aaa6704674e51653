import { join } from 'node:path'
import { startVitest } from 'vitest/node'
import type { RunDocument } from '../analysis/run-document.ts'
import type { Suite } from '../analysis/suites.ts'
import type { Options } from '../config/options.ts'
import { newRunId } from '../run/header.ts'
import { readRun } from '../run/stored-runs.ts'
import { checkNames, type GlobalFlags } from './config.ts'

export interface Selection {
  providers: string[]
  suites: Suite[]
  /** Vitest's file filters. */
  filters: string[]
}

/** Runs `vitest bench`, ungated, so that a command's checks get the same teardown, audit and reports as any run. */
export async function runBench(
  { providers, suites, filters }: Selection,
  options: Options,
  flags: GlobalFlags,
): Promise<RunDocument> {
  checkNames(options, providers)
  const runId = newRunId()
  Object.assign(process.env, {
    SANDBOX_BENCH_SUITES: suites.join(),
    SANDBOX_BENCH_BASELINE: 'none',
    SANDBOX_BENCH_RUN_ID: runId,
  })
  const command = { config: flags.config, project: providers, benchmarkOnly: true, watch: false }
  await startVitest(filters, command)
  return readRun(join(options.resultsDir, runId))
}
