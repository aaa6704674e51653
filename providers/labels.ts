import { hash } from 'node:crypto'
import { epochMs } from '../support/clock.ts'
import type { Labels } from './contract.ts'

export const RUN_LABEL = 'sandbox-bench-run'
export const OWNER_LABEL = 'sandbox-bench-owner'
/** Milliseconds since 1970. */
export const EXPIRY_LABEL = 'sandbox-bench-expires'

/** Shards may share a run id; the owner tells their runner processes apart. */
export interface Ownership {
  runId: string
  owner: string
}

const runnerOf = (owner: string): string => owner.replace(/-.*/, '')

/** One provider's part of a runner's. Two projects may use one account, and must never take each other's sandboxes. */
export function shareOf({ runId, owner }: Ownership, provider: string): Ownership {
  return { runId, owner: `${runnerOf(owner)}-${hash('sha256', provider).slice(0, 6)}` }
}

export function isShareOf(runner: Ownership, { runId, owner }: Ownership): boolean {
  return runner.runId === runId && runner.owner === runnerOf(owner)
}

export function ownerLabels({ runId, owner }: Ownership): Labels {
  return { [RUN_LABEL]: runId, [OWNER_LABEL]: owner }
}

let lastExpiry = 0

/** No two calls give the same expiry, so these labels single out one create even if its reply is lost. */
export function freshLabels(ownership: Ownership, ttlMs: number): Labels {
  lastExpiry = Math.max(epochMs() + Math.ceil(ttlMs), lastExpiry + 1)
  return { ...ownerLabels(ownership), [EXPIRY_LABEL]: String(lastExpiry) }
}

export function hasLabels(labels: Labels | undefined, wanted: Labels): boolean {
  return Object.entries(wanted).every(([key, value]) => labels?.[key] === value)
}
