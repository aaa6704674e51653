import type { Cell, Check, RunDocument } from '../run-document.ts'
import { type Comparison, compare, type Past } from './compare.ts'
import type { GateOptions } from './rules.ts'
import { failsGate } from './verdict.ts'

export function isGateCheck({ name }: Check): boolean {
  return /^(gate|budget|success rate)(:|$)/.test(name)
}

/** The verdict and its reason. An edited challenge is not blamed on the provider. */
export function explain({ verdict, reason, edited }: Cell): string {
  return edited ? `the challenge changed (${edited}): ${reason}` : `${verdict}: ${reason}`
}

function checkOf(cell: Cell): Check {
  const passed = ['improved', 'unchanged', 'suspect'].includes(cell.verdict)
  const outcome = failsGate(cell) ? 'failed' : passed ? 'passed' : 'skipped'
  return { name: `gate: ${cell.metric}`, provider: cell.provider, outcome, reason: explain(cell) }
}

function overall(cells: Cell[], { decided }: Comparison, past: Past, { allowUndecided }: GateOptions): Check {
  const [first] = cells.filter(({ verdict }) => verdict !== 'new')
  if (!first) {
    const reason =
      'There is no baseline or history for these figures yet. Start one with `sandbox-bench baseline` or `sandbox-bench history add`.'
    return { name: 'gate', outcome: 'skipped', reason }
  }
  if (decided) return { name: 'gate', outcome: 'passed' }
  const reason = `No cell could be decided. ${first.metric}: ${first.reason}.`
  // A history mends that by itself the next night.
  if (allowUndecided || past.recent?.length) return { name: 'gate', outcome: 'skipped', reason }
  return { name: 'gate', outcome: 'failed', reason: `${reason} Mend that, or set gate.allowUndecided.` }
}

/** The run with the gate's verdicts among its checks, in place of any earlier ones. */
export function applyGate(run: RunDocument, past: Past, options: GateOptions): RunDocument {
  const real = run.providers.filter(({ source }) => source !== 'rehearsal').map(({ id }) => id)
  if (real.length === 0 && run.providers.length > 0) return run
  // A stored run is judged by what came before it.
  const recent = past.recent?.filter(({ startedAt = '' }) => !run.startedAt || startedAt <= run.startedAt) ?? []
  const { baselines } = past
  const comparison = compare({ ...options, baselines, recent, current: run })
  const rehearsed = (id: string): boolean => run.providers.some((each) => each.id === id) && !real.includes(id)
  const cells = comparison.cells.filter(({ provider }) => !rehearsed(provider))
  const verdicts = cells.filter(({ verdict }) => verdict !== 'new').map(checkOf)
  const checks = [
    ...(run.checks ?? []).filter((check) => !isGateCheck(check)),
    ...verdicts,
    ...comparison.checks,
    overall(cells, comparison, { baselines, recent }, options),
  ]
  const tests = run.providers.flatMap((provider) => provider.tests ?? [])
  const { flags } = comparison
  const nights = recent.filter(({ runId, startedAt }) => runId !== run.runId || startedAt !== run.startedAt).length
  return {
    ...run,
    passed: [...tests, ...checks].every(({ outcome }) => outcome !== 'failed'),
    checks,
    ...(verdicts.length + flags.length > 0 && {
      gate: { baselines: baselines.map(({ runId }) => runId), ...(nights > 0 && { nights }), cells, flags },
    }),
  }
}
