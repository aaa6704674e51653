import '../support/node-version.ts'
import module from 'node:module'
import { relative, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Plugin } from 'vitest/config'
import type { CliOptions, Vitest } from 'vitest/node'
import { DEFAULT_INCLUDE, resultsDirOf, type SandboxBenchOptions } from '../config/options.ts'
import { realPath } from '../config/paths.ts'
import { withoutSuffix } from '../config/project-filter.ts'
import { StartWatch } from '../run/failed-start.ts'
import type { Plan } from '../run/plan.ts'
import { ownModule } from '../support/code-root.ts'
import { UsageError } from '../support/usage-error.ts'
import { attach } from './attach.ts'
import { planRun } from './plan-run.ts'
import { expectNoBenchCommand, isBenchCommand } from './vitest/bench-command.ts'
import { excludeChallenges } from './vitest/projects.ts'

export type { GateOptions, Rule } from '../analysis/gate/rules.ts'
export type { SandboxBenchOptions } from '../config/options.ts'

const NAME = 'vitest-sandbox-bench'

/** Bench files get the copy of the package that the plugin came from, built or not. */
const ENTRY_POINTS = new Map([
  [NAME, ownModule('index')],
  [`${NAME}/providers`, ownModule('providers/index')],
  [`${NAME}/analysis`, ownModule('analysis/index')],
  [`${NAME}/reporters`, ownModule('reporters/index')],
])

export interface PluginApi {
  options: SandboxBenchOptions
  attach(vitest: Vitest): Promise<void>
}

/** Under `vitest bench`, makes a project for each provider. Under any other command it runs nothing. */
export function sandboxBench(given: SandboxBenchOptions = {}): Plugin[] {
  let pending: { plan: Promise<Plan>; start: StartWatch } | undefined

  const api: PluginApi = {
    options: given,
    async attach(vitest) {
      if (!pending) return
      const { plan, start } = pending
      pending = undefined
      await plan.then((settled) => attach(vitest, settled, start)).catch(start.failed)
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
    async config(config) {
      config.test ??= {}
      const test: CliOptions = config.test
      if (test.projects?.length === 0) delete test.projects
      if (!isBenchCommand(test)) return

      // Much of the plugin loads after this.
      module.enableCompileCache()
      const root = realPath(resolve(test.root ?? config.root ?? '.'))
      const start = new StartWatch(() => resultsDirOf(given, root))
      try {
        pending = { plan: planRun(test, given, root), start }
        // A provider's fault is thrown when the plan is attached.
        pending.plan.catch(() => undefined)
      } catch (error) {
        await start.failed(error)
      }
    },
    // A project with its own Vite server has its own copy of the plugin, and only the root's has the plan.
    async configureVitest({ vitest, project }) {
      const atRoot = vitest.vite.config.plugins.filter(({ name }) => name === NAME).map(({ api }) => api as PluginApi)
      const root = vitest.config.root
      if (!isBenchCommand(vitest.config)) {
        expectNoBenchCommand(vitest)
        // With `benchmark.enabled`, other commands also collect bench files, and challenges would have no provider.
        const own = atRoot.length > 0 ? root : project.config.root
        if (project.config.benchmark.enabled)
          excludeChallenges(project, { root: own, include: given.include ?? DEFAULT_INCLUDE })
        return
      }
      if (!atRoot.some(({ options }) => isDeepStrictEqual(options, given))) {
        const folder = relative(root, project.config.root) || '.'
        const reason = `sandboxBench() is in the config of the project "${withoutSuffix(project.name)}", and Vitest lets only the root config add providers. Run \`vitest bench\` in ${folder}, move the plugin to the root config, or leave that project out with --project.`
        await new StartWatch(() => resultsDirOf(given, project.config.root)).failed(new UsageError(reason))
      }
      for (const each of atRoot) await each.attach(vitest)
    },
  }

  return [early, main]
}
