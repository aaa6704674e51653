import { cloneCommand } from '../../fixtures/downloads/git.ts'
import type { Pin, Source } from '../../fixtures/downloads/mirrors.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { useToolchain } from '../../fixtures/toolchain/index.ts'
import { commandRunner, type RunCommand } from './commands.ts'
import type { Plan } from './definition.ts'
import { limitMemory } from './memory.ts'
import type { RepositorySource } from './repository-source.ts'
import { createWorkspaceFolders, prepareWorkspace, type Workspace } from './workspace.ts'

export interface Timing {
  seconds: number
  workload: Record<string, unknown>
  /** Where a clone or an install took its files from. */
  source?: Source['kind']
}

/** One sandbox with the repository checked out in it. */
export interface Site {
  sandbox: Sandbox
  plan: Plan
  workspace: Workspace
  pin: Pin
  run: RunCommand
  /** For git, with the image's own home. */
  cloneEnv: Record<string, string>
  /** For the install and the tasks. */
  env: Record<string, string>
  /** Goes into the workload of every figure. */
  workload: Record<string, unknown>
  memoryLimitMiB?: number
}

export interface SiteOptions {
  plan: Plan
  origin: RepositorySource
  /** On the clock of `now()`. */
  deadline: number
  /** Whether the sandbox's cgroups are the runner's own, and so not ours to change. */
  sharesHost: boolean
}

/** Gets the tools and makes the first clone, untimed. */
export async function openSite(sandbox: Sandbox, { plan, origin, deadline, sharesHost }: SiteOptions): Promise<Site> {
  await sandbox.prove()
  const folders = await createWorkspaceFolders(sandbox, plan.freeDiskGiB ?? 1)
  const toolchain = await useToolchain(sandbox, [...new Set([...(plan.tools ?? ['node']), 'git'])])
  const workspace = await prepareWorkspace(sandbox, folders, toolchain.env)
  const memoryLimitMiB = sharesHost ? undefined : Number((await sandbox.exec(limitMemory())).stdout) || undefined
  const run = commandRunner(sandbox, deadline, memoryLimitMiB !== undefined)
  const pin = await origin.locate(sandbox, toolchain.env)
  await run("clone's untimed first run", cloneCommand(pin, 'project'), { cwd: workspace.root, env: toolchain.env })
  return {
    ...{ sandbox, plan, workspace, pin, run, memoryLimitMiB },
    cloneEnv: toolchain.env,
    env: { ...workspace.env, ...plan.env },
    workload: { commit: pin.commit, ...toolchain.workload },
  }
}
