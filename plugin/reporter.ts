import type { TestAnnotation, TestArtifact, UserConsoleLog } from 'vitest'
import type {
  Reporter,
  SerializedError,
  TestCase,
  TestModule,
  TestProject,
  TestRunEndReason,
  TestSpecification,
  TestSuite,
  Vitest,
} from 'vitest/node'
import type { Check, RunDocument } from '../analysis/run-document.ts'
import { reportedPath } from '../config/paths.ts'
import { withoutSuffix } from '../config/project-filter.ts'
import type { ActiveRun } from '../run/active-run.ts'
import type { StartWatch } from '../run/failed-start.ts'
import type { Plan } from '../run/plan.ts'
import { makeSafe, safeText } from '../support/text.ts'
import { ProgressLines } from './progress-lines.ts'
import {
  describeErrors,
  fileKey,
  recordOfFileError,
  recordOfTest,
  recordsOfFile,
  unstartedFile,
} from './test-records.ts'
import { carryInBlob } from './vitest/blob-reports.ts'
import { showOwnDuration } from './vitest/own-duration.ts'
import { makeModuleSafe, makeTaskSafe } from './vitest/safe-tasks.ts'

/** Reporters whose standard output a program reads. */
const MACHINE_READ = ['json', 'junit', 'tap', 'tap-flat']

export function printer({ config, logger }: Vitest): (text: string) => void {
  const taken = config.reporters.some((each) => Array.isArray(each) && MACHINE_READ.includes(each[0]))
  return (text) => logger[taken ? 'error' : 'log'](safeText(text))
}

/** Passes Vitest's events on to the run. It is the first reporter, so it can redact what the others print. */
export class RunReporter implements Reporter {
  readonly #vitest: Vitest
  readonly #plan: Plan
  readonly #start: StartWatch
  /** The providers' projects, each with the file filters that it was given. */
  readonly #projects: Map<TestProject, () => string[]>
  #specifications: TestSpecification[] = []
  readonly #progressLines = new ProgressLines((line) => this.#print(line))
  #runs = 0
  #run: ActiveRun | undefined
  #finished: Promise<RunDocument> | undefined

  constructor(vitest: Vitest, plan: Plan, start: StartWatch, projects: Map<TestProject, () => string[]>) {
    this.#start = start
    this.#vitest = vitest
    this.#plan = plan
    this.#projects = projects
  }

  onInit(): void {
    carryInBlob(this.#vitest, async () => this.#finished)
  }

  async beforeFile(provider: string): Promise<void> {
    await this.#run?.cleanup.beforeFile(provider)
  }

  async onTestRunStart(all: readonly TestSpecification[]): Promise<void> {
    this.#specifications = all.filter(({ project }) => this.#projects.has(project))
    this.#run = undefined
    const [filters = []] = [...this.#projects.values()].map((each) => each())
    // In watch mode, a later run has only the files that changed.
    const rerun = this.#specifications.map(({ moduleId }) => reportedPath(moduleId, this.#plan.options.root))
    const files = this.#runs++ > 0 ? [...new Set(rerun)] : filters
    // Otherwise only the user's other benchmarks were asked for.
    if (this.#specifications.length > 0 || all.length === 0)
      this.#run = await this.#begin(files).catch(this.#start.failed)
    void Promise.resolve(this.#run?.reportsOnExit).then(() => this.#start.end())
  }

  async #begin(fileFilters: string[]): Promise<ActiveRun> {
    const { beginRun } = await import('../run/active-run.ts')
    const { testNamePattern, shard, cliExclude = [] } = this.#vitest.config
    const exclude = [...this.#plan.options.exclude, ...cliExclude]
    const byProject = Map.groupBy(this.#specifications, ({ project }) => project)
    const run = await beginRun({
      plan: this.#plan,
      filters: {
        files: fileFilters,
        ...(exclude.length > 0 && { exclude }),
        testNamePattern: testNamePattern?.source,
        shard: shard && `${shard.index}/${shard.count}`,
      },
      vitestVersion: this.#vitest.version,
      files: new Map(
        [...byProject].map(([{ name }, files]) => [withoutSuffix(name), files.map(({ moduleId }) => moduleId)]),
      ),
      unstarted: new Map(this.#specifications.map((file) => [fileKey(file), unstartedFile(file)])),
      print: (text) => this.#print(text),
    })
    for (const project of byProject.keys()) {
      const settings = run.settings.get(withoutSuffix(project.name))
      if (settings) project.provide('sandboxBench', settings)
    }
    return run
  }

  onUserConsoleLog(log: UserConsoleLog): void {
    log.content = safeText(log.content)
  }

  onTestModuleCollected(module: TestModule): void {
    if (!this.#projects.has(module.project)) return
    makeModuleSafe(module)
    for (const test of module.children.allTests()) this.#run?.journal.set(test.id, recordOfTest(test))
    this.#run?.journal.set(fileKey(module), recordOfFileError(module))
  }

  onTestCaseReady(test: TestCase): void {
    if (this.#projects.has(test.project)) this.#progressLines.started(test)
  }

  onTestCaseArtifactRecord(test: TestCase, artifact: TestArtifact): void {
    if (artifact.type === 'sandbox-bench:progress') this.#progressLines.progressed(test, artifact)
  }

  onTestCaseAnnotate(_test: TestCase, annotation: TestAnnotation): void {
    makeSafe(annotation)
  }

  onTestSuiteResult(suite: TestSuite): void {
    if (this.#projects.has(suite.project)) makeTaskSafe(suite)
  }

  onTestCaseResult(test: TestCase): void {
    if (!this.#projects.has(test.project)) return
    this.#progressLines.ended(test.id)
    makeTaskSafe(test)
    showOwnDuration(test)
    this.#run?.journal.set(test.id, recordOfTest(test))
  }

  onTestModuleEnd(module: TestModule): void {
    if (!this.#projects.has(module.project)) return
    makeModuleSafe(module)
    this.#run?.journal.set(fileKey(module), recordOfFileError(module))
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly SerializedError[],
    reason: TestRunEndReason,
  ): Promise<void> {
    this.#progressLines.stop()
    makeSafe(errors)
    for (const module of modules) if (this.#projects.has(module.project)) makeModuleSafe(module)
    this.#finished = this.#run?.finish(
      this.#specifications.flatMap(recordsOfFile),
      this.#otherFailures(modules, errors),
      reason === 'interrupted',
    )
    await this.#finished
  }

  /** What else turns Vitest's exit code red, so that the reports agree with it. */
  #otherFailures(modules: readonly TestModule[], errors: readonly SerializedError[]): Check[] {
    const failed = modules.filter((module) => !this.#projects.has(module.project) && !module.ok())
    const checks = failed.map(
      (module): Check => ({ name: module.relativeModuleId, outcome: 'failed', reason: 'Failed, in another project.' }),
    )
    if (errors.length > 0 && !this.#vitest.config.dangerouslyIgnoreUnhandledErrors) {
      const causes = errors.flatMap((error) => [error, ...(error.cause ? [error.cause] : [])])
      checks.push({ name: 'no unhandled errors', outcome: 'failed', reason: describeErrors(causes).reason })
    }
    return checks
  }

  #print(text: string): void {
    printer(this.#vitest)(text)
  }
}
