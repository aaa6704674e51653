import type { ProviderEntry } from '../providers/entry.ts'
import { inRehearsal, type LoadedProvider, loadProvider } from '../providers/load.ts'
import { whyNotReady } from '../providers/readiness.ts'
import { UsageError } from '../support/usage-error.ts'
import { matches } from '../support/wildcards.ts'
import type { Options } from './options.ts'
import { selectionOf } from './project-filter.ts'
import { sizingFor } from './sizing.ts'

/** A provider that this run selects. */
export interface SelectedProvider {
  entry: ProviderEntry
  provider: LoadedProvider
  sizing: ReturnType<typeof sizingFor>
  required: boolean
  /** A failure if the provider is required, and otherwise the reason that it is skipped. */
  notReady?: string
  /** It is no project, and holds what a suite creates on a further account of this provider. */
  extraAccountOf?: string
}

/** Vitest passes over a pattern that matches nothing, so a typo would drop a provider, or fail to exclude one. */
export function rejectUnmatched(filter: string[], names: string[], source = '--project'): void {
  const unmatched = filter.find((pattern) => !names.some((name) => matches(pattern.replace(/^!/, ''), name)))
  if (unmatched === undefined) return
  const advice = 'To use another, add it to `providers` in your Vitest config.'
  throw new UsageError(`${source} "${unmatched}" matches no provider. Valid choices: ${names.join(', ')}. ${advice}`)
}

export function selectEntries({ providers }: Options, filter: string[]): ProviderEntry[] {
  return providers.filter((entry) => selectionOf(entry, filter) !== 'excluded')
}

export function selectProviders(options: Options, filter: string[]): Promise<SelectedProvider[]> {
  return Promise.all(
    selectEntries(options, filter).map(async (entry) => {
      const sizing = sizingFor(entry, options)
      const loaded = await loadProvider(entry, options.root)
      // A provider on this machine has no vendor to stand in for.
      const rehearsed = options.rehearse && (loaded.definition.standIn !== undefined || !loaded.traits.sharesHost)
      const provider = rehearsed ? await inRehearsal(loaded, {}) : loaded
      // A quick look at this machine takes it as it is.
      const sized = loaded.traits.capabilities?.includes('size') && (rehearsed || !loaded.traits.sharesHost)
      if (options.profile === 'quick' && !sized) sizing.workSize = undefined
      const required = selectionOf(entry, filter) === 'required'
      return { entry, provider, sizing, required, notReady: await whyNotReady(provider) }
    }),
  )
}
