import '../support/node-version.ts'
import { relative, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Plugin } from 'vitest/config'
import type { CliOptions, TestProject, Vitest } from 'vitest/node'
import { warnOfFailedReapers } from '../cleanup/reaper/warnings.ts'
import { loadEnvFile } from '../config/env-file.ts'
import { rejectUnmatched, type SelectedProvider, selectEntries, selectProviders } from '../config/matrix.ts'
import { DEFAULT_INCLUDE, resolveOptions, resultsDirOf, type SandboxBenchOptions } from '../config/options.ts'
import { realPath } from '../config/paths.ts'
import { BENCH_SUFFIX, withoutSuffix } from '../config/project-filter.ts'
import { messageOf } from '../providers/errors.ts'
import { keepVariablesSecret } from '../providers/secrets.ts'
import { StartWatch } from '../run/failed-start.ts'
import { checkFolders } from '../run/folders.ts'
import type { Plan } from '../run/lifecycle.ts'
import { configuredBaselines } from '../run/stored-runs.ts'
import { ownModule } from '../support/code-root.ts'
import { redactTerminal } from '../support/terminal.ts'
import { UsageError } from '../support/usage-error.ts'
import { printer, RunReporter } from './reporter.ts'
import { mergeReporter } from './vitest/blob-reports.ts'
import { configureProject, declareProject, excludeChallenges } from './vitest/projects.ts'
import { createWorkerQueues } from './vitest/worker-queues.ts'

export type { GateOptions, Rule } from '../analysis/gate/rules.ts'
export type { SandboxBenchOptions } from '../config/options.ts'

const NAME = 'vitest-sandbox-bench'

/** Bench files get the copy of the package that the plugin came from, built or not. */
const ENTRY_POINTS = new Map([
  [NAME, ownModule('index')],
  [`${NAME}/providers`, ownModule('providers/index')],
  [`${NAME}/analysis`, ownModule('analysis/index')],
])

export interface PluginApi {
  options: SandboxBenchOptions
  attach(vitest: Vitest): Promise<void>
}

function attach(vitest: Vitest, plan: Plan): void {
  const { options, members, filter } = plan
  if (vitest.config.mergeReports) {
    vitest.config.reporters.push(mergeReporter(plan, printer(vitest)))
    return
  }
  const { fileParallelism, maxWorkers } = vitest.config.cliOptions
  const oneLane = fileParallelism === false || Number(maxWorkers) === 1
  const projects = new Map<TestProject, SelectedProvider>()
  const reporter = new RunReporter(vitest, plan, projects)
  const pool = createWorkerQueues((project) => reporter.beforeFile(withoutSuffix(project.name)))
  for (const project of vitest.projects) {
    const member = members.find(({ entry }) => project.name === entry.name + BENCH_SUFFIX)
    if (!member) {
      excludeChallenges(project, options)
      continue
    }
    projects.set(project, member)
    configureProject(project, member, options, pool(oneLane || member.provider.traits.sharesHost ? '' : project.name))
  }
  const names = [...options.providers, ...vitest.projects].map(({ name }) => withoutSuffix(name))
  // An excluded project of the user's is no longer listed, so only the other patterns can be checked here.
  rejectUnmatched(
    filter.filter((pattern) => !pattern.startsWith('!')),
    [...new Set(names)],
  )
  // Added here and not in the config, where `--reporter` would replace it.
  vitest.config.reporters.unshift(reporter)
}

/** Declares the providers' projects. Bad options throw at once, and the providers are checked while Vite starts. */
function planRun(test: CliOptions, given: SandboxBenchOptions, root: string, start: StartWatch): Promise<Plan> {
  redactTerminal()
  loadEnvFile(root)
  keepVariablesSecret(process.env)
  warnOfFailedReapers()
  const options = resolveOptions(given, root)
  const filter = [test.project ?? []].flat().map((pattern) => withoutSuffix(String(pattern)))
  const rootName = typeof test.name === 'string' ? test.name : test.name?.label
  const names = options.providers.map(({ name }) => name)
  if (!test.projects) rejectUnmatched(filter, rootName ? [...names, rootName] : names)
  const baselines = configuredBaselines(options)
  // A merge runs nothing, so it needs no key, and it needs a project for every blob.
  const entries = test.mergeReports ? options.providers : selectEntries(options, filter)
  checkFolders(options.resultsDir)

  // Declaring projects takes the root out of the run, and its own benchmarks with it.
  const others = test.projects ?? [{ extends: true, test: { name: rootName ?? '(root)' } }]
  test.projects = [...others, ...entries.map((entry) => declareProject(entry, root))]
  test.project = filter.flatMap((pattern) => [pattern, pattern + BENCH_SUFFIX])
  // Saving a file must not start billed sandboxes.
  test.watch ??= false
  const selecting = test.mergeReports ? Promise.resolve([]) : selectProviders(options, filter)
  return selecting.then((members) => ({ options, members, filter, baselines, start }))
}

/** Under `vitest bench`, makes a project for each provider. Under any other command it runs nothing. */
export function sandboxBench(given: SandboxBenchOptions = {}): Plugin[] {
  let plan: Promise<Plan> | undefined

  const api: PluginApi = {
    options: given,
    async attach(vitest) {
      const pending = plan
      plan = undefined
      if (pending) attach(vitest, await pending)
    },
  }

  const early: Plugin = {
    name: `${NAME}:early`,
    enforce: 'pre',
    resolveId: (id) => ENTRY_POINTS.get(id),
    config: {
      order: 'pre',
      // Projects share one Vite server only if the list exists this early, before the command line is known.
      handler(config) {
        config.test ??= {}
        config.test.projects ??= []
      },
    },
  }

  const main: Plugin = {
    name: NAME,
    api,
    config(config) {
      config.test ??= {}
      const test: CliOptions & { benchmarkOnly?: boolean } = config.test
      if (test.projects?.length === 0) delete test.projects
      if (!test.benchmarkOnly) return

      const root = realPath(resolve(test.root ?? config.root ?? '.'))
      const start = new StartWatch(() => resultsDirOf(given, root))
      const fail = (error: unknown): never => {
        start.failed(messageOf(error))
        throw error
      }
      try {
        plan = planRun(test, given, root, start).catch(fail)
        plan.catch(() => undefined)
      } catch (error) {
        fail(error)
      }
    },
    // A project with its own Vite server has its own copy of the plugin, and only the root's has the plan.
    async configureVitest({ vitest, project }) {
      const atRoot = vitest.vite.config.plugins.filter(({ name }) => name === NAME).map(({ api }) => api as PluginApi)
      const root = vitest.config.root
      if (!('benchmarkOnly' in vitest.config && vitest.config.benchmarkOnly)) {
        // With `benchmark.enabled`, other commands also collect bench files, and challenges would have no provider.
        const own = atRoot.length > 0 ? root : project.config.root
        if (project.config.benchmark.enabled)
          excludeChallenges(project, { root: own, include: given.include ?? DEFAULT_INCLUDE })
        return
      }
      if (!atRoot.some(({ options }) => isDeepStrictEqual(options, given))) {
        const folder = relative(root, project.config.root) || '.'
        const reason = `sandboxBench() is in the config of the project "${withoutSuffix(project.name)}", and Vitest lets only the root config add providers. Run \`vitest bench\` in ${folder}, move the plugin to the root config, or leave that project out with --project.`
        new StartWatch(() => resultsDirOf(given, project.config.root)).failed(reason)
        throw new UsageError(reason)
      }
      for (const each of atRoot) await each.attach(vitest)
    },
  }

  return [early, main]
}
