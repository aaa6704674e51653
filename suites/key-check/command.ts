import { join, relative } from 'node:path'
import type { RunDocument } from '../../analysis/run-document.ts'
import { type GlobalFlags, readOptions } from '../../cli/config.ts'
import { writeOutput } from '../../cli/output.ts'
import { runBench } from '../../cli/run-bench.ts'
import { suiteDir } from '../../config/paths.ts'
import { print } from '../../support/terminal.ts'

/** From the run document, which is already redacted. Stacks are left out, as they name the user's folders. */
function recordOf({ passed, startedAt, versions, runner, providers, checks = [] }: RunDocument): object {
  const tried = providers.map(({ id, kind, source, variant, quota, environments, tests = [], calls, teardown }) => ({
    ...{ id, kind, source, variant, quota, environments, calls, teardown },
    tests: tests.map(({ name, outcome, reason }) => ({ name, outcome, reason })),
  }))
  const failures = checks.filter(({ outcome }) => outcome === 'failed')
  return { passed, startedAt, versions, runner: `${runner?.os} ${runner?.arch}`, providers: tried, failures }
}

export default async function check(name: string, flags: GlobalFlags): Promise<boolean> {
  const options = await readOptions(flags)
  const run = await runBench(
    { providers: [name], suites: ['key-check'], filters: [suiteDir('key-check')] },
    options,
    flags,
  )
  const file = join(options.resultsDir, run.runId, 'check.json')
  writeOutput(file, `${JSON.stringify(recordOf(run), null, 2)}\n`, [])
  for (const { call, ms, error } of run.providers.flatMap(({ calls = [] }) => calls))
    print(` ${call.padEnd(10)}${`${ms} ms`.padStart(9)}  ${error ?? 'answered'}`)
  print(`\n ${name} ${run.passed ? 'works' : 'FAILED'}. The record, with keys redacted, is ${relative('.', file)}`)
  return run.passed === true
}
