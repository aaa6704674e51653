import type { ProviderRun } from './run-document.ts'

export type QuotaUse = NonNullable<ProviderRun['quota']>

export function joinQuotaUse(parts: (QuotaUse | undefined)[]): QuotaUse | undefined {
  const all = parts.filter((part) => part !== undefined)
  const joined = {
    plan: all.find(({ plan }) => plan)?.plan,
    refusals: all.reduce((sum, { refusals }) => sum + refusals, 0),
    reason: all.find(({ reason }) => reason)?.reason,
    notes: [...new Set(all.flatMap(({ notes }) => notes))],
  }
  return joined.plan || joined.refusals > 0 || joined.notes.length > 0 ? joined : undefined
}

export function quotaFlags(use: QuotaUse | undefined): string[] {
  const { refusals = 0, reason, notes = [] } = use ?? {}
  const refused = `${refusals} quota refusal${refusals > 1 ? 's' : ''}, in no figure or success rate: ${reason}`
  return [...notes, ...(refusals > 0 ? [refused] : [])]
}
