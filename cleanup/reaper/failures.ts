import { isLost, type Ledger, mayExist, mayYetAppear, openLedger } from '../ledger.ts'
import { isRunning } from '../processes.ts'
import { forgetRun, knownRuns, ledgerPath, providersOf, type RunRecord, runnerState } from '../runs.ts'

/** Whether `sweep` could find something by this ledger that it could not find by labels alone. */
export function isNeeded(ledger: Ledger): boolean {
  const open = ledger.where((entry) =>
    isLost(entry) && entry.kind === 'sandbox' ? mayYetAppear(entry) : mayExist(entry),
  )
  return open.length > 0 || Boolean(ledger.cleanUp?.problem)
}

function failuresOf(run: RunRecord): string[] {
  const runner = runnerState(run)
  if (runner === 'alive' || (runner === 'dead' && run.reaper && isRunning(run.reaper))) return []
  const ledgers = providersOf(run).map((provider) => ({ provider, ...openLedger(ledgerPath(run, provider)) }))
  if (ledgers.length > 0 && ledgers.every(({ ledger }) => ledger.cleanUp && !isNeeded(ledger))) forgetRun(run)
  return ledgers.flatMap(({ provider, ledger }) => {
    const killed = runner === 'dead' && !ledger.cleanUp && ledger.where(mayExist).length > 0
    const problem = killed ? 'it was killed before it had finished' : ledger.cleanUp?.problem
    if (!problem) return []
    const advice = `Run \`sandbox-bench sweep --run ${run.runId} --yes\`${run.root ? ` in ${run.root}` : ''}.`
    return `${provider}: the reaper of run ${run.runId} failed, so sandboxes or snapshots may be left: ${problem}. ${advice}`
  })
}

/** A sentence for each clean-up on this machine that did not finish. Ledgers that have served their time are removed. */
export function unfinishedCleanUps(): string[] {
  return knownRuns().flatMap((run) => {
    try {
      return failuresOf(run)
    } catch {
      // Another process is removing it.
      return []
    }
  })
}
