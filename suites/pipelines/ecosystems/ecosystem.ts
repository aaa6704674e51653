import type { Mirrors } from '../../../config/network.ts'
import type { Sandbox } from '../../../fixtures/sandbox/sandbox.ts'
import type { Checkout } from '../checkout.ts'
import type { RunCommand } from '../commands.ts'
import type { Workspace } from '../workspace.ts'

/** What a pipeline's own commands ask for. */
export interface Usage {
  /** Its `install`, or `false` if that is for other languages. */
  install?: string | false
  /** Its install, preps and tasks, a line each. */
  lines: string
  /** The programs that they start, and its `tools`. */
  programs: string[]
}

export interface Place {
  sandbox: Sandbox
  workspace: Workspace
  run: RunCommand
  env: Record<string, string>
}

export interface Redirection {
  /** For the install and the tasks. */
  env?: Record<string, string>
  /** Runs in the project before each install, untimed. */
  rewrite?: string
}

/** How one repository's dependencies in one language are installed. Shell lines run in the project. */
export interface Setup {
  /** Absent if nothing is installed for this language. */
  install?: string
  tools: string[]
  mirror: keyof Mirrors
  /** For the install and the tasks. */
  env?(workspace: Workspace): Record<string, string>
  /** For a task alone. */
  taskEnv?(command: string): Record<string, string>
  /** Gets and checks programs, untimed. */
  prepare?(place: Place): Promise<void>
  /** Makes the package manager use a mirror, where the network's variables are not enough. */
  redirect?(place: Place, mirror: string): Promise<Redirection>
  /** Runs before each install, untimed. */
  beforeInstall?: string
  /** Lines that print where an install left files, a path to a line. None may survive a cold reset. */
  caches: string[]
  /** By the workload's key, a line that prints the tool's version. */
  versions: Record<string, string>
}

export interface Ecosystem {
  /** The programs by which a command shows that it belongs here. */
  programs: RegExp
  /** Files that make a repository one of this kind. */
  markers: string[]
  /** Other files whose presence matters, and files whose text does. */
  sought: string[]
  read: string[]
  setup(checkout: Checkout, usage: Usage): Setup
}
