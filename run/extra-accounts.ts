import type { SelectedProvider } from '../config/matrix.ts'
import type { ProviderEntry } from '../providers/entry.ts'
import { loadProvider } from '../providers/load.ts'
import { agentEntries } from '../suites/agent/accounts.ts'

/** The dedicated account and the workspaces of a provider's agent trials, as members that can be audited and swept. */
export function extraAccountsOf(member: SelectedProvider, root: string): Promise<SelectedProvider[]> {
  const companion = async (entry: ProviderEntry): Promise<SelectedProvider> => ({
    ...member,
    entry,
    provider: await loadProvider(entry, root),
    extraAccountOf: member.entry.name,
  })
  return Promise.all(Object.values(agentEntries(member.entry)).map(companion))
}
