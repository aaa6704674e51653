import type { SelectedProvider } from '../config/matrix.ts'
import { builtInAt } from '../config/paths.ts'
import type { ProviderEntry } from '../providers/entry.ts'
import { loadProvider } from '../providers/load.ts'
import { SUITES } from '../suites/all.ts'
import type { Suite, SuiteSettings } from '../suites/manifest.ts'

/** The suites among these files that will create things on further accounts. */
export function suitesWithAccounts(files: string[], settings: SuiteSettings): Suite[] {
  return [...new Set(files.flatMap((file) => builtInAt(file)?.suite ?? []))].filter(({ accounts }) =>
    accounts?.used(settings),
  )
}

export function extraEntriesOf(entry: ProviderEntry, suites: Suite[] = SUITES): ProviderEntry[] {
  return suites.flatMap(({ accounts }) => accounts?.of(entry) ?? [])
}

/** A provider's further accounts, in the form in which they are audited and swept. */
export function extraAccountsOf(
  selected: SelectedProvider,
  root: string,
  suites?: Suite[],
): Promise<SelectedProvider[]> {
  const load = async (entry: ProviderEntry): Promise<SelectedProvider> => ({
    ...selected,
    entry,
    provider: await loadProvider(entry, root),
    extraAccountOf: selected.entry.name,
  })
  return Promise.all(extraEntriesOf(selected.entry, suites).map(load))
}
