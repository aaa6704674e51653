import type { TestProject, Vitest } from 'vitest/node'
import { rejectUnmatched, type SelectedProvider } from '../config/matrix.ts'
import { withoutSuffix } from '../config/project-filter.ts'
import { isShared } from '../providers/quota.ts'
import { accountOf } from '../providers/within-quota.ts'
import type { StartWatch } from '../run/failed-start.ts'
import type { Plan } from '../run/plan.ts'
import { mergeReporter } from './merge-reporter.ts'
import { printer, RunReporter } from './reporter.ts'
import { configureProject, excludeChallenges, projectOf } from './vitest/projects.ts'
import { createWorkerQueues } from './vitest/worker-queues.ts'

/** Sets up the providers' projects once Vitest has resolved them, and adds our reporter. */
export function attach(vitest: Vitest, plan: Plan, start: StartWatch): void {
  const { options, providers, filter } = plan
  if (vitest.config.mergeReports) {
    vitest.config.reporters.push(mergeReporter(plan, start, printer(vitest)))
    return
  }
  const { fileParallelism, maxWorkers } = vitest.config.cliOptions
  const oneQueue = fileParallelism === false || Number(maxWorkers) === 1
  const projects = new Map<TestProject, () => string[]>()
  const reporter = new RunReporter(vitest, plan, start, projects)
  const poolFor = createWorkerQueues((project) => reporter.beforeFile(withoutSuffix(project.name)))
  const account = ({ entry, provider }: SelectedProvider): string => accountOf(provider, entry.module ?? entry.kind)
  const limited = providers.filter(({ provider }) => isShared(provider.quota)).map(account)
  for (const selected of providers) {
    const project = projectOf(vitest, selected.entry)
    // Projects that share a quota take turns, so that one worker has it all.
    const queue = limited.includes(account(selected)) ? account(selected) : project.name
    const pool = poolFor(oneQueue || selected.provider.traits.sharesHost ? '' : queue)
    projects.set(project, configureProject(project, selected, options, pool))
  }
  for (const project of vitest.projects) if (!projects.has(project)) excludeChallenges(project, options)
  const names = [...options.providers, ...vitest.projects].map(({ name }) => withoutSuffix(name))
  // An excluded project of the user's is no longer listed, so only the other patterns can be checked here.
  rejectUnmatched(
    filter.filter((pattern) => !pattern.startsWith('!')),
    [...new Set(names)],
  )
  // Added here and not in the config, where `--reporter` would replace it.
  vitest.config.reporters.unshift(reporter)
}
