import { randomBytes } from 'node:crypto'
import type { TestProject, TestSpecification, Vitest } from 'vitest/node'
import type { TestRecord } from '../analysis/evidence.ts'
import { applyGate } from '../analysis/gate/gate.ts'
import type { Check, RunDocument } from '../analysis/run-document.ts'
import { safeRun } from '../analysis/safe-run.ts'
import { RunCleanup } from '../cleanup/run-cleanup.ts'
import { type RunRecord, registerRun } from '../cleanup/runs.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import type { Options } from '../config/options.ts'
import { suiteDir } from '../config/paths.ts'
import { fileKey, recordsOfFile, unstartedFile } from '../plugin/test-records.ts'
import { StandInProcesses } from '../rehearsal/stand-in-processes.ts'
import { agentEntries } from '../suites/agent/accounts.ts'
import { assembleRun, type RunHeader } from './assemble.ts'
import { extraAccountsOf } from './extra-accounts.ts'
import type { StartWatch } from './failed-start.ts'
import { claimFolder } from './folders.ts'
import { describeRun, newRunId } from './header.ts'
import { Journal, recoverReports, writePartial } from './journal.ts'
import { publish } from './publish.ts'
import { sendSettings } from './worker-settings.ts'

const PARTIAL_AFTER_MS = 50

export interface Plan {
  options: Options
  members: SelectedProvider[]
  /** The `--project` patterns, as typed. */
  filter: string[]
  baselines: RunDocument[]
  start: StartWatch
}

export interface RunContext {
  vitest: Vitest
  plan: Plan
  projects: Map<TestProject, SelectedProvider>
  specifications: TestSpecification[]
  print(text: string): void
}

/** One run, from its first record on disk to its last clean-up. */
export interface ActiveRun {
  journal: Journal
  cleanup: RunCleanup
  finish(checks: Check[], interrupted: boolean): Promise<RunDocument>
}

function skippedProviders({ members }: Plan): TestRecord[] {
  const blank = { file: 'plugin/not-ready.ts', name: '(the file)', durationMs: 0, metrics: [], evidence: [] }
  return members
    .filter(({ notReady, required }) => notReady && !required)
    .map(({ entry, notReady }) => ({ ...blank, provider: entry.name, outcome: 'skipped', reason: notReady }))
}

function openJournal(stage: RunContext, folder: string, header: RunHeader, runner: RunRecord): Journal {
  const journal = new Journal(folder, { header, runner })
  for (const file of stage.specifications) journal.set(fileKey(file), unstartedFile(file))
  for (const record of skippedProviders(stage.plan)) journal.set(record.provider, record)
  return journal
}

export async function beginRun(stage: RunContext): Promise<ActiveRun> {
  const { vitest, plan, specifications } = stage
  const { options } = plan
  const ownership = { runId: options.runId ?? newRunId(), owner: randomBytes(5).toString('hex') }
  const header = await describeRun({ ...plan, runId: ownership.runId, vitest })
  const folder = claimFolder(options.resultsDir, ownership.runId)
  const agents = new Set(
    specifications
      .filter(({ moduleId }) => options.agent.model && moduleId.startsWith(suiteDir('agent')))
      .map(({ project }) => stage.projects.get(project)?.entry.name),
  )
  const accounts = plan.members.flatMap(({ entry }) => [
    entry,
    ...(agents.has(entry.name) ? Object.values(agentEntries(entry)) : []),
  ])
  const runner = registerRun(
    ownership,
    accounts.map(({ name }) => name),
  )
  const journal = openJournal(stage, folder, header, runner)
  // Vitest exits a millisecond after SIGINT or SIGTERM, without ending the run.
  const onExit = (): void => recoverReports(folder)
  process.once('exit', onExit)

  const rehearsals = new StandInProcesses()
  const active = [...stage.projects].filter(([project]) => specifications.some((each) => each.project === project))
  const staged = await Promise.all(
    active.map(async ([project, member]) => [project, await rehearsals.stage(member, options.root)] as const),
  )
  const ready = staged.map(([, member]) => member).filter(({ notReady }) => !notReady)
  const extraAccounts = await Promise.all(
    ready.filter(({ entry }) => agents.has(entry.name)).map((member) => extraAccountsOf(member, options.root)),
  )
  const cleanup = await RunCleanup.begin(runner, [...ready, ...extraAccounts.flat()], options, folder)
  for (const [project, member] of staged) sendSettings(stage, project, member, runner, folder)

  // So that no earlier run's report is taken for this one's. It is written while the first worker starts, and a
  // failure is left for the final report to meet.
  setTimeout(
    () =>
      Promise.resolve(folder)
        .then(writePartial)
        .catch(() => undefined),
    PARTIAL_AFTER_MS,
  ).unref()

  async function finish(checks: Check[], interrupted: boolean): Promise<RunDocument> {
    try {
      const audit = await cleanup.audit()
      const measured = assembleRun({
        header,
        tests: [...specifications.flatMap(recordsOfFile), ...skippedProviders(plan)],
        resources: audit.resources,
        checks: [...audit.checks, ...(await rehearsals.audit()), ...checks],
        durationMs: journal.elapsedMs,
        interrupted,
      })
      // Shards are gated once, when they are merged.
      const run = header.selection.shard ? measured : applyGate(measured, plan.baselines, options.gate)
      // With baselines switched off, as for conformance and parity, advice to make one would mislead. Budgets still hold.
      if (options.baseline?.length === 0) run.checks = run.checks?.filter(({ name }) => name !== 'gate')
      process.off('exit', onExit)
      publish(run, folder, stage.print)
      return safeRun(run)
    } finally {
      for (const line of await cleanup.cleanUp()) stage.print(line)
      await rehearsals.stop()
    }
  }
  return { journal, cleanup, finish }
}
