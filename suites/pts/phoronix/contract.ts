import type { Mirrors } from '../../../config/network.ts'
import type { Capability } from '../../../providers/contract.ts'
import type { SuiteSandbox } from '../contract.ts'
import type { InstallStep } from '../downloads/install-step.ts'
import type { Files } from './local-profiles.ts'
import type { TrialReader } from './trial-logs.ts'

export interface Case {
  metrics: string[]
  /** A value for every option of the profile: PTS prompts for ever for one that is left out. */
  presets?: Record<string, string>
  workload?: Record<string, unknown>
  /** Reads the tool's own output, where the profile's parser drops or misreads trials. */
  readTrial?: TrialReader
  /** PTS's figure measures something else, so it cannot stand in for a log that is absent. */
  logsOnly?: boolean
}

/** What depends on the sandbox. */
export interface Adjustment {
  cases?: Record<string, Case>
  files?: Files
  /** Variables for the profile's build. */
  env?: Record<string, string>
  workload?: Record<string, unknown>
  notes?: Record<string, unknown>
  close?(): Promise<unknown>
}

export interface PinnedProfile {
  identifier: string
  tools: string[]
  /** Default: none for a local profile, and what downloads need for the others. */
  capabilities?(): Capability[]
  cases: Record<string, Case>
  /** A fixed number, or the profile's own with PTS's convergence rule. */
  passes: number | 'converge'
  /** The cases share one `batch-run`, in which PTS executes the first and re-reads its logs for the rest. */
  together?: boolean
  /** What its installer downloads by itself, from `url` unless there is a mirror. */
  download?: { step: InstallStep; mirror: keyof Mirrors; url: string }
  /** The figure depends on a third party. */
  internet?: boolean
  /** Runs in the installed profile's folder, fails if the install is unsound, and prints the tool's version. */
  identify?: string
  fit?(suiteSandbox: SuiteSandbox, home: string): Promise<Adjustment>
  /** Facts that a case's trials left in the installed profile's folder. */
  notes?(suiteSandbox: SuiteSandbox, folder: string, name: string): Promise<Record<string, unknown>>
}
