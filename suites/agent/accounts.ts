import type { ProviderEntry } from '../../providers/entry.ts'
import { PORTS_VARIABLE } from '../../rehearsal/contract.ts'

/** What a provider's agent trials create things on. Each has a ledger, and is audited and reaped like a provider. */
export function agentEntries(entry: ProviderEntry): { account: ProviderEntry; workspace: ProviderEntry } {
  const ports = entry.rehearsal?.[PORTS_VARIABLE]?.split(',').filter(Boolean).map(Number)
  return {
    account: { ...entry, name: `${entry.name}+agent`, dedicated: true },
    workspace: {
      name: `${entry.name}+workspace`,
      kind: 'workspace',
      internal: true,
      options: { owner: entry.name, internet: !entry.rehearsal, ports },
    },
  }
}
