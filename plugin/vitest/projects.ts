import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { TestProjectInlineConfiguration } from 'vitest/config'
import type { PoolRunnerInitializer, TestProject } from 'vitest/node'
import { builtInFiles, matchesFilters, ownFiles } from '../../config/bench-files.ts'
import type { SelectedProvider } from '../../config/matrix.ts'
import type { Options } from '../../config/options.ts'
import { globFrom, OWN_CODE, PACKAGE_ROOT, suiteDir } from '../../config/paths.ts'
import type { ProviderEntry } from '../../providers/entry.ts'
import { ownModule } from '../../support/code-root.ts'
import { percentPathArgs } from './percent-paths.ts'

/** After every other project, so that no other benchmark shares the machine with a sandbox. */
const GROUP_ORDER = 1000
/** Enough to hand every file to its lane at once. A file has no process until its turn. */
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

/** The front door needs no key. Any other file is replaced by one that says what the provider lacks. */
function withoutProvider(files: string[], { required }: SelectedProvider): string[] {
  const keyless = files.filter((file) => file.startsWith(suiteDir('front-door')))
  const needed = keyless.length === 0 || keyless.length < files.length
  return required && needed ? [...keyless, ownModule('plugin/not-ready')] : keyless
}

/**
 * Set on the resolved project, because a declaration would be merged with the root's lists, and Vitest gives
 * each benchmark project its own group and one worker.
 */
export function configureProject(
  project: TestProject,
  member: SelectedProvider,
  options: Options,
  pool: PoolRunnerInitializer,
): void {
  const { config } = project
  const { cliOptions, cliExclude = [] } = project.vitest.config
  const exclude = [...options.exclude, ...cliExclude]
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

  const search = project.globTestFiles.bind(project)
  project.globTestFiles = async (filters = []) => {
    const builtIn = builtInFiles({ ...options, exclude }).filter((file) => matchesFilters(file, options.root, filters))
    const files = [...builtIn, ...ownFiles((await search(filters)).testFiles)]
    return { testFiles: member.notReady ? withoutProvider(files, member) : files, typecheckTestFiles: [] }
  }
}

/** Keeps sandbox bench files out of the user's other projects, where they would have no provider. */
export function excludeChallenges({ config }: TestProject, options: Pick<Options, 'root' | 'include'>): void {
  const base = config.dir || config.root
  const ours = options.include.map((glob) => globFrom(base, options.root, glob))
  const builtIn = ['bench/**', 'cli/templates/**', 'dist/**'].map((glob) => globFrom(base, PACKAGE_ROOT, glob))
  config.exclude = [...config.exclude, ...ours, ...builtIn]
}
