import { join } from 'node:path'
import { startVitest } from 'vitest/node'
import type { RunDocument } from '../analysis/run-document.ts'
import type { Options } from '../config/options.ts'
import { AS_BENCH_COMMAND } from '../plugin/vitest/bench-command.ts'
import { newRunId } from '../run/run-id.ts'
import { readRun } from '../run/stored-runs.ts'
import { checkNames, type GlobalFlags } from './config.ts'

export interface Selection {
  providers: string[]
  suites: string[]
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
    SANDBOX_BENCH_HISTORY_DIR: 'none',
    SANDBOX_BENCH_RUN_ID: runId,
  })
  const command = { config: flags.config, project: providers, ...AS_BENCH_COMMAND, watch: false }
  await startVitest(filters, command)
  return readRun(join(options.resultsDir, runId))
}
