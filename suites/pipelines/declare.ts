import { describe } from 'vitest'
import type { Attempt } from '../../fixtures/attempts.ts'
import { tryOnFleet } from '../../fixtures/fleet.ts'
import { needs } from '../../fixtures/needs.ts'
import { workFor } from '../../fixtures/progress.ts'
import { settings } from '../../fixtures/settings.ts'
import { test } from '../../fixtures/test.ts'
import { digest, isBuiltIn } from './adjust.ts'
import { CLONE, INSTALL, type Plan } from './definition.ts'
import { runReplicate, type TaskTiming } from './replicate.ts'
import type { RepositorySource } from './repository-source.ts'
import { TaskClock } from './task-clock.ts'
import { workMsOf } from './work-time.ts'

/** Within the shortest lifetime that a vendor's free plan allows. */
const DEFAULT_BUDGET_MS = 30 * 60_000
const REPLICATES = { quick: 1, full: 12 }

/** One sandbox's attempt at each task. */
type Replicate = Attempt<Map<string, Attempt<TaskTiming>>>

interface FleetRun {
  replicates: Replicate[]
  clock: TaskClock
}

/** Declares a test for each task. Whichever goes first runs the fleet for all that are selected. */
export function declarePipeline(plan: Plan, origin: RepositorySource): void {
  const builtIn = isBuiltIn()
  const prefix = `${builtIn ? 'pipelines' : 'repo'}.${plan.name}`
  const timeoutMs = plan.timeoutMs ?? (builtIn ? workMsOf(plan.name) : DEFAULT_BUDGET_MS)
  const names = [CLONE, ...(plan.install === false ? [] : [INSTALL]), ...plan.tasks.map(({ name }) => name)]
  const knownFailure = (name: string): string | undefined =>
    settings().knownFailures ? undefined : plan.tasks.find((task) => task.name === name)?.knownFailure
  let shared: Promise<FleetRun> | undefined
  const judged = new Set<string>()

  describe(`pipeline ${plan.name}`, { concurrent: false }, () => {
    for (const [index, name] of names.entries()) {
      const id = `${prefix}.${name}`
      const options = needs({
        metrics: [id],
        capabilities: origin.capabilities,
        replicates: plan.replicates ?? REPLICATES,
        timeoutMs,
      })

      test(name, options, async ({ task, skip, provider, fleetContext, attempts, record }) => {
        const known = knownFailure(name)
        if (known) skip(`Known to fail at this commit: ${known} Set \`knownFailures\` to run it.`)

        const sharesHost = !!provider.traits.sharesHost
        const start = async (wanted: string[]): Promise<FleetRun> => {
          const { count } = fleetContext
          const clock = new TaskClock(names, (running, at) =>
            workFor(task, running, count > 1 ? `sandbox ${at + 1} of ${count}` : ''),
          )
          const replicates = await tryOnFleet(fleetContext, (sandbox, at) => {
            // Setting up, and an install that no test asked for, count towards the first test.
            const begin = (step: string): void => clock.enter(at, wanted.includes(step) ? step : name)
            begin(name)
            const job = { plan, origin, wanted, budgetMs: timeoutMs, sharesHost, begin }
            return runReplicate(sandbox, job).finally(() => clock.enter(at))
          })
          return { replicates, clock }
        }
        const filtered = task.suite?.tasks.filter(({ mode }) => mode === 'skip').map((each) => each.name)
        shared ??= start(names.filter((each) => !filtered?.includes(each) && !knownFailure(each)))
        // A retry or a repeat gets new sandboxes, so that no sample counts twice.
        const fleet = judged.has(name) ? start([name]) : shared
        judged.add(name)
        const { replicates, clock } = await fleet
        task.meta.sandboxBenchDurationMs = clock.durationOf(name)
        const tried = replicates.map((replicate) =>
          replicate.state === 'passed' ? (replicate.value.get(name) as Attempt<TaskTiming>) : replicate,
        )

        for (const figure of attempts.judge(tried, { minSuccessRate: settings().minSuccessRate, metrics: [id] })) {
          const { seconds, sandbox, workload, source, memoryLimitMiB } = figure
          const own = { ...(source && { source }), ...(plan.env && name !== CLONE && { env: digest(plan.env) }) }
          record(id, seconds, {
            unit: 's',
            better: 'lower',
            sandbox: { id: sandbox },
            internet: source && source !== 'folder',
            workload: {
              pipeline: plan.name,
              task: name,
              clock: 'guest',
              ...workload,
              ...own,
              ...(plan.adjusted && { adjusted: plan.adjusted }),
            },
            notes: { order: index + 1, ...(memoryLimitMiB && { memoryLimitMiB }) },
          })
        }
      })
    }
  })
}
