import { existsSync } from 'node:fs'
import { warnOfFailedReapers } from '../cleanup/reaper/warnings.ts'
import { loadEnvFile } from '../config/env-file.ts'
import { rejectUnmatched, type SelectedProvider, selectProviders } from '../config/matrix.ts'
import { type Options, resolveOptions, type SandboxBenchOptions } from '../config/options.ts'
import type { PluginApi } from '../plugin/index.ts'
import { keepVariablesSecret } from '../providers/secrets.ts'
import { StandInProcesses } from '../rehearsal/stand-in-processes.ts'
import { UsageError } from '../support/usage-error.ts'

export interface GlobalFlags {
  config?: string
}

async function findOptions({
  config,
}: GlobalFlags): Promise<{ given?: SandboxBenchOptions; root: string; configFile?: string }> {
  if (config && !existsSync(config)) throw new UsageError(`--config ${config} does not exist.`)
  const { resolveConfig } = await import('vitest/node')
  const { plugins, root, configFile } = await resolveConfig({ config, watch: false })
  const api = plugins.find(({ name }) => name === 'vitest-sandbox-bench')?.api as PluginApi | undefined
  loadEnvFile(root)
  keepVariablesSecret(process.env)
  // Again, since .env may move the ledgers.
  warnOfFailedReapers()
  return { given: api?.options, root, configFile }
}

/** The plugin's options, as `vitest bench` would see them from this folder. */
export async function readOptions(flags: GlobalFlags): Promise<Options> {
  const { given, root, configFile } = await findOptions(flags)
  if (given) return resolveOptions(given, root)
  throw new UsageError(
    configFile ? `${configFile} has no sandboxBench() plugin.` : `There is no Vitest config in ${root}.`,
  )
}

/** For commands on stored runs, which also work outside a project. */
export async function readOptionsIfAny(flags: GlobalFlags): Promise<Options> {
  const { given = {}, root } = await findOptions(flags)
  return resolveOptions(given, root)
}

export function checkNames({ providers }: Options, names: string[]): void {
  rejectUnmatched(
    names,
    providers.map(({ name }) => name),
    'The name',
  )
}

/** The named providers, or all of them, ready or not. In a rehearsal they have stand-ins, which end with this process. */
export async function providersNamed(options: Options, names: string[]): Promise<SelectedProvider[]> {
  checkNames(options, names)
  const rehearsals = new StandInProcesses()
  const members = await selectProviders(options, names.length > 0 ? names : ['*'])
  return Promise.all(members.map((member) => rehearsals.startFor(member, options.root)))
}
