import { reachable } from '../../fixtures/downloads/allow-list.ts'
import { now } from '../../support/clock.ts'
import '../../fixtures/matchers.ts'

import { expect } from 'vitest'
import { type Attempt, failedWith } from '../../fixtures/attempts.ts'
import { cloneCommand } from '../../fixtures/downloads/git.ts'
import type { Pin, Source } from '../../fixtures/downloads/mirrors.ts'
import { ProviderUnavailable, UnmetNeed } from '../../fixtures/failures.ts'
import type { Progress } from '../../fixtures/progress.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { settings } from '../../fixtures/settings.ts'
import { runTests, type TestSandbox } from '../../fixtures/summaries/index.ts'
import { useToolchain } from '../../fixtures/toolchain/index.ts'
import { messageOf } from '../../support/errors.ts'
import { commandRunner, type RunCommand } from './commands.ts'
import { CLONE, INSTALL, type Plan, type Task } from './definition.ts'
import { limitMemory } from './memory.ts'
import { callsProgram, NO_LOCKFILE, providePackageManager, readPackageManager } from './package-manager.ts'
import type { RepositorySource } from './repository-source.ts'
import { coldReset, createWorkspaceFolders, prepareWorkspace, taskReset, type Workspace } from './workspace.ts'

interface Timing {
  seconds: number
  workload: Record<string, unknown>
  /** Where a clone or an install took its files from. */
  source?: Source['kind']
}

export interface TaskTiming extends Timing {
  sandbox: string
  memoryLimitMiB?: number
}

export interface ReplicateOptions {
  plan: Plan
  origin: RepositorySource
  /** The tasks to measure. The clone and the install happen either way. */
  wanted: string[]
  budgetMs: number
  /** Whether the sandbox's cgroups are the runner's own, and so not ours to change. */
  sharesHost: boolean
  progress: Progress
}

/** The rest of a sandbox's time is for its tools and for reading the last log: 80 minutes of 90. */
const WORKING_SHARE = 8 / 9

interface Site {
  sandbox: Sandbox
  workspace: Workspace
  pin: Pin
  run: RunCommand
  env: Record<string, string>
}

async function timeClone({ workspace: { root }, pin, run }: Site, env: Record<string, string>): Promise<Timing> {
  const { durationMs } = await run(CLONE, cloneCommand(pin, 'clone'), { cwd: root, env })
  await run('removing the timed clone', 'rm -rf clone', { cwd: root, env })
  return { seconds: durationMs / 1000, workload: { command: 'git fetch --depth 1' } }
}

async function timeInstall({ sandbox, workspace, pin, run, env }: Site, command: string, plan: Plan): Promise<Timing> {
  const options = { cwd: workspace.project, env }
  const { npm } = settings().mirrors
  if (npm && !plan.offline) await reachable(npm)
  await run("install's untimed first run", command, options)
  await run('the reset before install', coldReset(workspace, pin.commit, callsProgram(command, 'pnpm')), options)
  const { durationMs } = await run(INSTALL, command, options)
  const registry = npm ? 'mirror' : 'internet'
  const source = plan.offline || !sandbox.can('internet') ? 'folder' : registry
  return { seconds: durationMs / 1000, workload: { command }, source }
}

async function timeTask({ sandbox, workspace, run, env }: Site, task: Task): Promise<Timing> {
  const { name, command, prep, tests, timeoutMs } = task
  const cwd = workspace.project
  const forced = { cwd, timeoutMs, env: { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', ...env } }
  const reset = (): Promise<unknown> => run(`the reset before ${name}`, taskReset(workspace, !!prep), { cwd, env })

  const { report, ...expected } = tests ?? {}
  const runAndJudge = async (what: string): Promise<{ durationMs: number }> => {
    if (!tests) return run(what, command, forced)
    // Only the task itself runs under the pipeline's limits, and not what `runTests` does around it.
    const exec: TestSandbox['exec'] = (line, options) =>
      line === command ? run(what, line, { ...forced, env: options?.env ?? forced.env }) : sandbox.exec(line, options)
    const result = await runTests({ exec, readText: (path) => sandbox.readText(path) }, command, { ...forced, report })
    expect(result).toHavePassedTests(expected)
    return result
  }

  await reset()
  if (prep) await run(`${name}'s prep`, prep, { cwd, env, timeoutMs })
  else await runAndJudge(`${name}'s untimed first run`).then(reset)
  const result = await runAndJudge(name)
  return { seconds: result.durationMs / 1000, workload: { command, ...(prep && { prep }) } }
}

/** Runs the pipeline in one fresh sandbox. It throws only if no task could start. */
export async function runReplicate(sandbox: Sandbox, job: ReplicateOptions): Promise<Map<string, Attempt<TaskTiming>>> {
  const { plan, origin, wanted, progress } = job
  const deadline = now() + job.budgetMs * WORKING_SHARE
  await sandbox.prove()
  const folders = await createWorkspaceFolders(sandbox, plan.freeDiskGiB ?? 1)
  const toolchain = await useToolchain(sandbox, [...new Set([...(plan.tools ?? ['node']), 'git'])])
  const workspace = await prepareWorkspace(sandbox, folders, toolchain.env)
  const memoryLimitMiB = job.sharesHost ? undefined : Number((await sandbox.exec(limitMemory())).stdout) || undefined
  const run = commandRunner(sandbox, deadline, memoryLimitMiB !== undefined)
  const pin = await origin.locate(sandbox, toolchain.env)
  const site: Site = { sandbox, workspace, pin, run, env: { ...workspace.env, ...plan.env } }

  await run("clone's untimed first run", cloneCommand(pin, 'project'), { cwd: workspace.root, env: toolchain.env })
  const manager = await readPackageManager(sandbox, workspace)
  const install = plan.install ?? manager.install

  const outcomes = new Map<string, Attempt<TaskTiming>>()
  let lost: unknown
  const attempt = async (name: string, measure: () => Promise<Timing>, hint = ''): Promise<void> => {
    progress(name)
    try {
      if (lost)
        throw new ProviderUnavailable(`${name} did not start, as the sandbox stopped answering: ${messageOf(lost)}`)
      const timing = await measure()
      const workload = { commit: pin.commit, ...timing.workload, ...toolchain.workload }
      outcomes.set(name, { state: 'passed', value: { ...timing, sandbox: sandbox.id, memoryLimitMiB, workload } })
    } catch (error) {
      outcomes.set(name, {
        ...failedWith(error, sandbox.id),
        error: new Error(`${messageOf(error)}${hint}`),
      } as Attempt<TaskTiming>)
      // Detached, because that outlasts a few dropped calls.
      lost ??= await sandbox.detached('true').then(
        () => undefined,
        () => error,
      )
    }
  }

  let provided: Promise<void> | undefined
  const provideManagers = async (): Promise<void> => {
    const lines = [install || '', ...plan.tasks.flatMap(({ command, prep = '' }) => [command, prep])].join('\n')
    for (const program of ['pnpm', 'yarn'].filter((name) => callsProgram(lines, name)))
      await run(`installing ${program}`, providePackageManager(workspace, program, manager), {
        cwd: workspace.root,
        env: site.env,
      })
  }
  const withManagers = (measure: () => Promise<Timing>) => (): Promise<Timing> => {
    provided ??= provideManagers()
    return provided.then(measure)
  }

  if (wanted.includes(CLONE))
    await attempt(CLONE, async () => ({ ...(await timeClone(site, toolchain.env)), source: origin.kind }))
  if (wanted.every((name) => name === CLONE)) return outcomes

  const offline = plan.offline || sandbox.can('internet') ? '' : '\nThis provider has no internet.'
  if (install) {
    const measure = withManagers(() => timeInstall(site, install, plan))
    await attempt(INSTALL, measure, offline)
  } else outcomes.set(INSTALL, failedWith(new UnmetNeed(NO_LOCKFILE)))

  const uninstalled = install && outcomes.get(INSTALL)?.state !== 'passed' ? '\nThe install had failed before it.' : ''
  for (const task of plan.tasks.filter(({ name }) => wanted.includes(name))) {
    const measure = withManagers(() => timeTask(site, task))
    await attempt(task.name, measure, uninstalled)
  }
  return outcomes
}
