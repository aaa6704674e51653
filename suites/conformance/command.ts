import { type GlobalFlags, readOptions } from '../../cli/config.ts'
import { runBench } from '../../cli/run-bench.ts'
import { suiteDir } from '../../config/paths.ts'

export default async function conformance(name: string, flags: GlobalFlags): Promise<boolean> {
  const run = await runBench(
    { providers: [name], suites: ['conformance'], filters: [suiteDir('conformance')] },
    await readOptions(flags),
    flags,
  )
  return run.passed === true
}
