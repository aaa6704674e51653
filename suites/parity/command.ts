import type { ProviderRun } from '../../analysis/run-document.ts'
import { checkNames, type GlobalFlags, readOptions } from '../../cli/config.ts'
import { runBench } from '../../cli/run-bench.ts'
import { selectProviders } from '../../config/matrix.ts'
import type { Options } from '../../config/options.ts'
import { suiteDir } from '../../config/paths.ts'
import { print } from '../../support/terminal.ts'
import { UsageError } from '../../support/usage-error.ts'
import { SUITES } from '../all.ts'
import { parityOf } from './compare.ts'
import { describeParity } from './terminal.ts'

/** A provider that cannot run would differ in everything, at the other's expense. */
async function checkPair(names: string[], options: Options): Promise<void> {
  if (names[0] === names[1] || names.some((name) => /[*!]/.test(name))) {
    throw new UsageError('parity takes the names of two different providers.')
  }
  checkNames(options, names)
  const problems = (await selectProviders(options, names)).flatMap(({ notReady }) => notReady ?? [])
  if (problems.length > 0) throw new Error(problems.join('\n'))
}

export default async function parity(
  first: string,
  second: string,
  files: string[],
  flags: GlobalFlags & { strict?: boolean },
): Promise<boolean> {
  const providers = [first, second]
  const options = await readOptions(flags)
  await checkPair(providers, options)
  const filters = files.length > 0 ? [...files, suiteDir('parity')] : []
  const own = SUITES.map(({ name }): string => name).filter((name) => ['trials', 'parity'].includes(name))
  const suites = [...own, ...(files.length > 0 ? options.suites : [])]
  const run = await runBench({ providers, filters, suites }, options, flags)
  const pair = providers.map((name) => run.providers.find(({ id }) => id.toLowerCase() === name.toLowerCase()))
  const found = parityOf(...(pair as [ProviderRun, ProviderRun]))
  print(describeParity(pair as ProviderRun[], found))
  if (run.providers.every(({ tests = [] }) => tests.every(({ file }) => file.startsWith('bench/parity/')))) {
    throw new UsageError(`No challenge matches ${files.join(', ')}.`)
  }
  return run.passed === true && !found.differences.some(({ area }) => flags.strict || area === 'outcome')
}
