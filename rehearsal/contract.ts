import type { Faults } from './faults.ts'
import type { LocalSandboxes } from './local-sandboxes.ts'
import type { PlanLimits } from './plan-limits.ts'

/** Among a rehearsal's variables: every port on which the stand-in listened when it started. */
export const PORTS_VARIABLE = 'SANDBOX_BENCH_STAND_IN_PORTS'

export interface StandInContext {
  /** The real sandboxes in which the stand-in runs commands. */
  localSandboxes: LocalSandboxes
  faults: Faults
  /** The plan to enforce, which is the entry plan in a rehearsal. */
  limits: PlanLimits
}

/** A loopback server that speaks one vendor's protocol. */
export interface StandIn {
  /** The made-up keys and the addresses that point the adapter at it. */
  env: Record<string, string>
  /** The ids of the sandboxes and snapshots that would still be billed or resumable, by its own records. */
  remaining(): string[]
  close(): Promise<void>
}

export type StandInFactory<Extra extends StandIn = StandIn> = (context: StandInContext) => Promise<Extra>
