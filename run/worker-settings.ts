import type { TestProject } from 'vitest/node'
import { budgetMs } from '../analysis/budgets.ts'
import { SUITES } from '../analysis/suites.ts'
import { ledgerPath, type RunRecord } from '../cleanup/runs.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import { builtInName, reportedPath, suiteDir } from '../config/paths.ts'
import { describeSpending, estimate, limitsFor } from '../config/spending.ts'
import { shareOf } from '../providers/labels.ts'
import { lifetimeMs, lifetimeProblem } from '../providers/lifetime.ts'
import type { RunContext } from './lifecycle.ts'

/** Tells a provider's workers their settings, and the user what it will cost. */
export function sendSettings(
  context: RunContext,
  project: TestProject,
  member: SelectedProvider,
  runner: RunRecord,
  folder: string,
): void {
  const { options } = context.plan
  const { root, profile, createTimeoutMs, teardownTimeoutMs, minSuccessRate, mirrors, agent, frontDoor } = options
  const { entry, sizing, notReady, provider } = member
  const files = context.specifications
    .filter((each) => each.project === project)
    .map(({ moduleId }) => reportedPath(moduleId, root))
  for (const file of files) {
    const workMs = budgetMs(builtInName(file), { profile, ...options.workloads })
    const problem = workMs && lifetimeProblem(provider, lifetimeMs(options, workMs))
    if (problem) context.print(` ${file} will be skipped: ${problem}`)
  }
  const sandboxes = estimate(files, member, options)
  const limits = limitsFor(options.limits, member, profile, sandboxes)
  if (!notReady && sandboxes > 0 && (provider.rehearsed || !provider.traits.sharesHost))
    context.print(describeSpending(member, sandboxes, limits))
  project.provide('sandboxBench', {
    ...{ root, profile, createTimeoutMs, teardownTimeoutMs, minSuccessRate, mirrors, agent, frontDoor, folder },
    ...{ entry, notReady, limits, ...sizing, ...options.workloads },
    ...shareOf(runner, entry.name),
    ledger: ledgerPath(runner, entry.name),
    builtInDirs: SUITES.map(suiteDir),
  })
}
