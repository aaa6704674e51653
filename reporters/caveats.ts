import { fromFindings } from '../analysis/findings.ts'
import type { ProviderRun } from '../analysis/run-document.ts'

/** What a reader must know before trusting a provider's figures. Every output shows these. */
export function caveatsOf(provider: ProviderRun): string[] {
  return [
    ...(provider.source === 'live' ? [] : [provider.source]),
    ...fromFindings(provider, ({ caveats }, value) => caveats?.(value)),
    ...(provider.isolation === 'none' ? ['isolation: none'] : []),
  ]
}

/** The caveats to repeat beside a provider's name. Where the whole run is imported, its banner says so once. */
export function labelsOf(provider: ProviderRun, all: ProviderRun[]): string[] {
  return caveatsOf(provider).filter((caveat) => caveat !== 'imported' || all.some(({ source }) => source !== caveat))
}
