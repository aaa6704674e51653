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
import type { SelectedProvider } from '../config/matrix.ts'
import { messageOf } from '../providers/errors.ts'
import { type ActiveRun, beginRun, type Plan } from '../run/lifecycle.ts'
import { makeSafe, safeText } from '../support/text.ts'
import { ProgressLines } from './progress-lines.ts'
import { describeErrors, fileKey, recordOfFileError, recordOfTest } from './test-records.ts'
import { carryInBlob } from './vitest/blob-reports.ts'
import { makeModuleSafe, makeTaskSafe } from './vitest/safe-tasks.ts'

/** Reporters whose standard output a program reads. */
const MACHINE_READ = ['json', 'junit', 'tap', 'tap-flat']

export function printer({ config, logger }: Vitest): (text: string) => void {
  const taken = config.reporters.some((each) => Array.isArray(each) && MACHINE_READ.includes(each[0]))
  return (text) => logger[taken ? 'error' : 'log'](safeText(text))
}

/** Passes Vitest's events on to the run's session. It is the first reporter, so it can redact what the others print. */
export class RunReporter implements Reporter {
  readonly #vitest: Vitest
  readonly #plan: Plan
  readonly #projects: Map<TestProject, SelectedProvider>
  readonly #progressLines = new ProgressLines((line) => this.#print(line))
  #session: ActiveRun | undefined
  #finished: Promise<RunDocument> | undefined

  constructor(vitest: Vitest, plan: Plan, projects: Map<TestProject, SelectedProvider>) {
    this.#vitest = vitest
    this.#plan = plan
    this.#projects = projects
  }

  onInit(): void {
    carryInBlob(this.#vitest, async () => this.#finished)
  }

  async beforeFile(provider: string): Promise<void> {
    await this.#session?.cleanup.beforeFile(provider)
  }

  async onTestRunStart(all: readonly TestSpecification[]): Promise<void> {
    const specifications = all.filter(({ project }) => this.#projects.has(project))
    this.#session = undefined
    // Only the user's other benchmarks were asked for.
    if (specifications.length === 0 && all.length > 0) return this.#plan.start.end()
    const print = (text: string): void => this.#print(text)
    this.#session = await beginRun({
      vitest: this.#vitest,
      plan: this.#plan,
      projects: this.#projects,
      specifications,
      print,
    }).catch((error: unknown) => {
      this.#plan.start.failed(messageOf(error))
      throw error
    })
    this.#plan.start.end()
  }

  onUserConsoleLog(log: UserConsoleLog): void {
    log.content = safeText(log.content)
  }

  onTestModuleCollected(module: TestModule): void {
    if (!this.#projects.has(module.project)) return
    makeModuleSafe(module)
    for (const test of module.children.allTests()) this.#session?.journal.set(test.id, recordOfTest(test))
    this.#session?.journal.set(fileKey(module), recordOfFileError(module))
  }

  onTestCaseReady(test: TestCase): void {
    if (this.#projects.has(test.project)) this.#progressLines.started(test)
  }

  onTestCaseArtifactRecord(test: TestCase, artifact: TestArtifact): void {
    if (artifact.type === 'sandbox-bench:progress') this.#progressLines.progressed(test, artifact.text)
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
    this.#session?.journal.set(test.id, recordOfTest(test))
  }

  onTestModuleEnd(module: TestModule): void {
    if (!this.#projects.has(module.project)) return
    makeModuleSafe(module)
    this.#session?.journal.set(fileKey(module), recordOfFileError(module))
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly SerializedError[],
    reason: TestRunEndReason,
  ): Promise<void> {
    this.#progressLines.stop()
    makeSafe(errors)
    for (const module of modules) if (this.#projects.has(module.project)) makeModuleSafe(module)
    this.#finished = this.#session?.finish(this.#otherFailures(modules, errors), reason === 'interrupted')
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
