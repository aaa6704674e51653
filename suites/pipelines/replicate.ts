import { adviceLine, isLogLine } from '../../analysis/logs.ts'
import { type Attempt, failedWith } from '../../fixtures/attempts.ts'
import { cloneCommand } from '../../fixtures/downloads/git.ts'
import { ProviderUnavailable } from '../../fixtures/failures.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { settings } from '../../fixtures/settings.ts'
import { now } from '../../support/clock.ts'
import { messageOf } from '../../support/errors.ts'
import { CLONE, INSTALL } from './definition.ts'
import { installerFor } from './install.ts'
import { openSite, type Site, type SiteOptions, type Timing } from './site.ts'
import { timeTask } from './task.ts'

export interface TaskTiming extends Timing {
  sandbox: string
  memoryLimitMiB?: number
}

export interface ReplicateOptions extends Omit<SiteOptions, 'deadline'> {
  /** The tasks to measure. The clone and the install happen either way. */
  wanted: string[]
  budgetMs: number
  /** Is told each task as it starts. */
  begin(task: string): void
}

/** The rest of a sandbox's time is for its tools and for reading the last log: 80 minutes of 90. */
const WORKING_SHARE = 8 / 9

async function timeClone({ workspace: { root }, pin, run, cloneEnv: env }: Site): Promise<Timing> {
  const { durationMs } = await run(CLONE, cloneCommand(pin, 'clone'), { cwd: root, env })
  await run('removing the timed clone', 'rm -rf clone', { cwd: root, env })
  return { seconds: durationMs / 1000, workload: { command: 'git fetch --depth 1' } }
}

/** For a failed install that had neither the internet nor a mirror to stand in for it. */
function offlineHint({ plan, sandbox, setups }: Site): string {
  const { mirrors, proxy } = settings()
  if (plan.offline || sandbox.can('internet') || setups.every(({ mirror }) => mirrors[mirror])) return ''
  return `\n${adviceLine(`This provider has no internet${proxy ? ', so it gets no proxy either' : ''}. On local, set \`network: true\`.`)}`
}

/** A task after an install that did not pass. It repeats the install's whole reason only if no test shows that. */
function notRun(task: string, install: Extract<Attempt<never>, { error: unknown }>, shown: boolean): Attempt<never> {
  const [headline, ...rest] = messageOf(install.error).split('\n')
  const lines = shown ? rest.filter(isLogLine) : rest
  return {
    ...install,
    error: new Error([`${task} did not run, since the install did not pass: ${headline}`, ...lines].join('\n')),
  }
}

/** Runs the pipeline in one fresh sandbox. It throws only if no task could start. */
export async function runReplicate(sandbox: Sandbox, job: ReplicateOptions): Promise<Map<string, Attempt<TaskTiming>>> {
  const { plan, origin, wanted, begin } = job
  const site = await openSite(sandbox, { ...job, deadline: now() + job.budgetMs * WORKING_SHARE })
  const { memoryLimitMiB } = site
  const installer = await installerFor(site)

  const outcomes = new Map<string, Attempt<TaskTiming>>()
  let lost: unknown
  const attempt = async (name: string, measure: () => Promise<Timing>, hint = ''): Promise<void> => {
    begin(name)
    try {
      if (lost)
        throw new ProviderUnavailable(`${name} did not start, as the sandbox stopped answering: ${messageOf(lost)}`)
      const timing = await measure()
      const workload = { ...site.workload, ...timing.workload }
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

  let prepared: Promise<void> | undefined
  const afterPreparing = (measure: () => Promise<Timing>) => (): Promise<Timing> => {
    prepared ??= installer.prepare()
    return prepared.then(measure)
  }

  if (wanted.includes(CLONE)) await attempt(CLONE, async () => ({ ...(await timeClone(site)), source: origin.kind }))
  if (wanted.every((name) => name === CLONE)) return outcomes

  if (plan.install !== false)
    await attempt(INSTALL, afterPreparing(installer.time), installer.command && offlineHint(site))

  const install = installer.command ? outcomes.get(INSTALL) : undefined
  for (const task of plan.tasks.filter(({ name }) => wanted.includes(name))) {
    if (install && install.state !== 'passed')
      outcomes.set(task.name, notRun(task.name, install, wanted.includes(INSTALL)))
    else
      await attempt(
        task.name,
        afterPreparing(() => timeTask(site, task)),
      )
  }
  return outcomes
}
