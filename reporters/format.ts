import type { RunDocument } from '../analysis/run-document.ts'

/** Three significant digits at least, so that a small value is never shown as 0. */
export function formatNumber(value: number): string {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 }
  return value.toLocaleString('en-US', digits)
}

export function firstLine(text: string): string {
  return (text.trim().split('\n')[0] as string).slice(0, 400)
}

export const NONE = '–'

/** To one decimal, as totals are published, unless that would lose a small value's digits. */
export function formatSeconds(value: number): string {
  return `${value < 10 ? formatNumber(value) : value.toFixed(1)} s`
}

export function runText({ runId, startedAt, origin }: RunDocument): string {
  return origin ?? `run ${runId}${startedAt ? ` of ${startedAt.slice(0, 10)}` : ''}`
}

export function nameOf({ provider, source }: { provider: string; source: string }): string {
  return source === 'rehearsal' ? `${provider} (rehearsal)` : provider
}
