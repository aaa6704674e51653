import { cloneCommand } from '../../fixtures/downloads/git.ts'
import type { Pin, Source } from '../../fixtures/downloads/mirrors.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { useToolchain } from '../../fixtures/toolchain/index.ts'
import { readCheckout } from './checkout.ts'
import { commandRunner, type RunCommand } from './commands.ts'
import type { Plan } from './definition.ts'
import type { Setup } from './ecosystems/ecosystem.ts'
import { FILES, setupsFor, toolsFor } from './ecosystems/index.ts'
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
  /** One for each language that the pipeline works in. */
  setups: Setup[]
  /** For git, with the image's own home. */
  cloneEnv: Record<string, string>
  /** For the install and the tasks. The installer adds what a mirror needs. */
  env: Record<string, string>
  /** Goes into the workload of every figure. The installer adds the tools' versions. */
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

/** Makes the first clone and gets the tools that it calls for, untimed. */
export async function openSite(sandbox: Sandbox, { plan, origin, deadline, sharesHost }: SiteOptions): Promise<Site> {
  await sandbox.prove()
  const folders = await createWorkspaceFolders(sandbox, plan.freeDiskGiB ?? 1)
  const forClone = await useToolchain(sandbox, [...new Set([...(plan.tools ?? []), 'git'])])
  const memoryLimitMiB = sharesHost ? undefined : Number((await sandbox.exec(limitMemory())).stdout) || undefined
  const run = commandRunner(sandbox, deadline, memoryLimitMiB !== undefined)
  const pin = await origin.locate(sandbox, forClone.env)
  await run("clone's untimed first run", cloneCommand(pin, 'project'), { cwd: folders.root, env: forClone.env })

  const setups = setupsFor(await readCheckout(sandbox, `${folders.root}/project`, FILES), plan)
  const toolchain = await useToolchain(sandbox, toolsFor(setups, plan))
  const workspace = await prepareWorkspace(sandbox, folders, toolchain.env)
  return {
    ...{ sandbox, plan, workspace, pin, run, setups, memoryLimitMiB },
    cloneEnv: toolchain.env,
    env: Object.assign({}, workspace.env, ...setups.map((setup) => setup.env?.(workspace)), plan.env),
    workload: { commit: pin.commit, ...toolchain.workload },
  }
}
