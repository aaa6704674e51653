import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { TestProjectInlineConfiguration } from 'vitest/config'
import type { PoolRunnerInitializer, TestProject, Vitest } from 'vitest/node'
import { builtInFiles, matchesFilters, ownFiles } from '../../config/bench-files.ts'
import type { SelectedProvider } from '../../config/matrix.ts'
import type { Options } from '../../config/options.ts'
import { builtInAt, globFrom, OWN_CODE, PACKAGE_ROOT } from '../../config/paths.ts'
import { BENCH_SUFFIX } from '../../config/project-filter.ts'
import type { ProviderEntry } from '../../providers/entry.ts'
import { ownModule } from '../../support/code-root.ts'
import { expectOfVitest } from './expectation.ts'
import { percentPathArgs } from './percent-paths.ts'

/** After every other project, so that no other benchmark shares the machine with a sandbox. */
const GROUP_ORDER = 1000
/** Enough to hand every file to its queue at once. A file has no process until its turn. */
const WORKER_SLOTS = 4096
/** For a test that states no needs. */
const TEST_TIMEOUT_MS = 10 * 60_000

/** Node can run this package's code without Vite, which is quicker, unless it is linked and has a Vitest of its own. */
function sharesVitest(root: string): boolean {
  const vitestFrom = (folder: string): string => createRequire(join(folder, 'index.js')).resolve('vitest/package.json')
  try {
    return vitestFrom(root) === vitestFrom(PACKAGE_ROOT)
  } catch {
    return false
  }
}

export function declareProject({ name }: ProviderEntry, root: string): TestProjectInlineConfiguration {
  return { extends: true, test: { name, server: { deps: { external: sharesVitest(root) ? [OWN_CODE] : [] } } } }
}

/** The project that runs a provider's benchmarks. */
export function projectOf({ projects }: Vitest, { name }: ProviderEntry): TestProject {
  const project = projects.find((each) => each.name === name + BENCH_SUFFIX)
  expectOfVitest(project, `the benchmarks of the project "${name}" to run as "${name}${BENCH_SUFFIX}"`)
  return project
}

/** Any file that needs a key is replaced by one that says what the provider lacks. */
function withoutProvider(files: string[], { required }: SelectedProvider): string[] {
  const keyless = files.filter((file) => builtInAt(file)?.suite.keyless)
  const needed = keyless.length === 0 || keyless.length < files.length
  return required && needed ? [...keyless, ownModule('plugin/not-ready')] : keyless
}

/**
 * Set on the resolved project, because a declaration would be merged with the root's lists, and Vitest gives
 * each benchmark project its own group and one worker. Returns a function that gives the file filters of the last search.
 */
export function configureProject(
  project: TestProject,
  member: SelectedProvider,
  options: Options,
  pool: PoolRunnerInitializer,
): () => string[] {
  const { config } = project
  const { cliOptions, cliExclude = [] } = project.vitest.config
  const exclude = [...options.exclude, ...cliExclude]
  expectOfVitest(typeof config.sequence?.groupOrder === 'number', 'a resolved project to have `sequence.groupOrder`')
  expectOfVitest('retainSamples' in Object(config.benchmark), 'a resolved project to have `benchmark.retainSamples`')
  Object.assign(config, {
    include: options.include,
    exclude: ['**/node_modules/**', '**/.git/**', ...exclude],
    includeSource: [],
    dir: undefined,
    setupFiles: [ownModule('plugin/worker-setup')],
    environment: 'node',
    isolate: true,
    execArgv: [...config.execArgv, ...percentPathArgs([options.root, PACKAGE_ROOT])],
    pool: pool.name,
    poolRunner: pool,
    maxWorkers: WORKER_SLOTS,
    testTimeout: cliOptions.testTimeout ?? TEST_TIMEOUT_MS,
    // A retry meant for unit tests would buy sandboxes.
    retry: cliOptions.retry ?? 0,
  })
  config.sequence.groupOrder = GROUP_ORDER
  config.benchmark.retainSamples = true

  let searched: string[] | undefined
  const search = project.globTestFiles?.bind(project)
  expectOfVitest(search, 'a project to have `globTestFiles`')
  project.globTestFiles = async (filters = []) => {
    searched = filters
    const builtIn = builtInFiles({ ...options, exclude }).filter((file) => matchesFilters(file, options.root, filters))
    const files = [...builtIn, ...ownFiles((await search(filters)).testFiles)]
    return { testFiles: member.notReady ? withoutProvider(files, member) : files, typecheckTestFiles: [] }
  }
  return () => {
    expectOfVitest(searched, "a project's files to be found through its `globTestFiles`")
    return searched
  }
}

/** Keeps sandbox bench files out of the user's other projects, where they would have no provider. */
export function excludeChallenges({ config }: TestProject, options: Pick<Options, 'root' | 'include'>): void {
  const base = config.dir || config.root
  const ours = options.include.map((glob) => globFrom(base, options.root, glob))
  const builtIn = ['bench/**', 'cli/templates/**', 'dist/**'].map((glob) => globFrom(base, PACKAGE_ROOT, glob))
  config.exclude = [...config.exclude, ...ours, ...builtIn]
}
