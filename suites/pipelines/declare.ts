import { hash } from 'node:crypto'
import { describe, expect } from 'vitest'
import { canonical } from '../../analysis/canonical.ts'
import type { Attempt } from '../../fixtures/attempts.ts'
import { tryOnFleet } from '../../fixtures/fleet.ts'
import { needs } from '../../fixtures/needs.ts'
import { isBuiltInFile, settings } from '../../fixtures/settings.ts'
import { test } from '../../fixtures/test.ts'
import { CLONE, INSTALL, type Plan } from './definition.ts'
import { runReplicate, type TaskTiming } from './replicate.ts'
import type { RepositorySource } from './repository-source.ts'
import { workMsOf } from './work-time.ts'

/** Within the shortest lifetime that a vendor's free plan allows. */
const DEFAULT_BUDGET_MS = 30 * 60_000

/** One sandbox's attempt at each task. */
type Replicate = Attempt<Map<string, Attempt<TaskTiming>>>

/** Variables change the work, and may hold tokens. */
const digest = (env: Record<string, string>): string => hash('sha256', canonical(env)).slice(0, 12)

/** Declares a test for each task. Whichever goes first runs the fleet for all that are selected. */
export function declarePipeline(plan: Plan, origin: RepositorySource): void {
  const builtIn = isBuiltInFile(expect.getState().testPath)
  const prefix = `${builtIn ? 'pipelines' : 'repo'}.${plan.name}`
  const timeoutMs = plan.timeoutMs ?? (builtIn ? workMsOf(plan.name) : DEFAULT_BUDGET_MS)
  const { replicates = { quick: 1, full: 12 } } = plan
  const names = [CLONE, ...(plan.install === false ? [] : [INSTALL]), ...plan.tasks.map(({ name }) => name)]
  const knownFailure = (name: string): string | undefined =>
    settings().knownFailures ? undefined : plan.tasks.find((task) => task.name === name)?.knownFailure
  let shared: Promise<Replicate[]> | undefined
  const judged = new Set<string>()

  describe(`pipeline ${plan.name}`, { concurrent: false }, () => {
    for (const [index, name] of names.entries()) {
      const id = `${prefix}.${name}`
      const options = needs({ metrics: [id], capabilities: origin.capabilities, replicates, timeoutMs })

      test(name, options, async ({ task, skip, provider, fleetContext, attempts, record, progress }) => {
        const known = knownFailure(name)
        if (known) skip(`Known to fail at this commit: ${known} Set \`knownFailures\` to run it.`)

        const sharesHost = !!provider.traits.sharesHost
        const start = (wanted: string[]): Promise<Replicate[]> =>
          tryOnFleet(fleetContext, (sandbox, at) =>
            runReplicate(sandbox, {
              ...{ plan, origin, wanted, budgetMs: timeoutMs, sharesHost },
              progress: (text) => progress(`${text} (sandbox ${at + 1} of ${fleetContext.count})`),
            }),
          )
        const filtered = task.suite?.tasks.filter(({ mode }) => mode === 'skip').map((each) => each.name)
        shared ??= start(names.filter((each) => !filtered?.includes(each) && !knownFailure(each)))
        // A retry or a repeat gets new sandboxes, so that no sample counts twice.
        const fleet = judged.has(name) ? start([name]) : shared
        judged.add(name)
        const tried = (await fleet).map((replicate) =>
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
            workload: { pipeline: plan.name, task: name, clock: 'guest', ...workload, ...own },
            notes: { order: index + 1, ...(memoryLimitMiB && { memoryLimitMiB }) },
          })
        }
      })
    }
  })
}
