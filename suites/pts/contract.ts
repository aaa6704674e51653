import type { Profile } from '../../config/profile.ts'
import type { Attempt } from '../../fixtures/attempts.ts'
import type { Progress } from '../../fixtures/progress.ts'
import type { MetricOptions } from '../../fixtures/record-input.ts'
import type { DetachedOptions, DetachedResult } from '../../fixtures/sandbox/detached.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import type { Capability } from '../../providers/contract.ts'

/** A sandbox with a suite's tools in it. */
export interface SuiteSandbox {
  sandbox: Sandbox
  profile: Profile
  progress: Progress
  /** Makes `count` calls through Vitest's `bench`. Each returns its own duration in milliseconds. */
  repeat(name: string, count: number, call: () => Promise<number>): Promise<Attempt<number>[]>
  /** The variables under which the tools are found. */
  env: Record<string, string>
  /** Runs a command of any length with `env`, timed in the guest. Resolves whatever its exit code. */
  exec(command: string, options?: DetachedOptions): Promise<DetachedResult>
  /** As `exec`, but throws unless it exits 0. */
  run(command: string, options?: DetachedOptions): Promise<DetachedResult>
}

/** One metric's passes in one sandbox. Its workload names the tool's version and arguments. */
export interface Reading extends Omit<MetricOptions, 'sandbox'> {
  id: string
  samples: number[]
}

export interface Outcome {
  readings: Reading[]
  /** Passes that gave no value. One without a `state` is a figure that cannot be had here, and becomes a gap. */
  failures?: { metrics: string[]; reason: string; state?: 'unavailable' | 'failed' }[]
}

/** How one engine runs the chosen cases of one suite. */
interface Plan {
  metrics: string[]
  /** Names from the tool table in fixtures/sandbox/tools.ts. */
  tools: string[]
  capabilities?: Capability[]
  measure(suiteSandbox: SuiteSandbox): Promise<Outcome>
}

export type Engine<Case extends string = string> = (cases: readonly Case[], profile: Profile) => Plan
