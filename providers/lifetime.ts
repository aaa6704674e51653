import type { LoadedProvider } from './load.ts'

export const DEFAULT_WORK_MS = 5 * 60_000

/** A sandbox lives long enough to be created, do its work and be destroyed. */
export function lifetimeMs(timeouts: { createTimeoutMs: number; teardownTimeoutMs: number }, workMs: number): number {
  return timeouts.createTimeoutMs + workMs + timeouts.teardownTimeoutMs
}

/** Why the provider's plan would end a sandbox before its work does, if it would. */
export function lifetimeProblem({ name, quota }: LoadedProvider, ttlMs: number): string | undefined {
  if (!quota.maxLifetimeMs || ttlMs <= quota.maxLifetimeMs) return undefined
  const [needed, allowed] = [ttlMs, quota.maxLifetimeMs].map((ms) => Math.ceil(ms / 60_000))
  return `${name}'s plan ends a sandbox after ${allowed} min, and this needs ${needed}. Shorten the work, or set \`plan\` or \`quota\` on its entry if the account allows more.`
}
