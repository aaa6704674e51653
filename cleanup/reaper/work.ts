import { setTimeout as sleep } from 'node:timers/promises'
import type { ProviderEntry } from '../../providers/entry.ts'
import { shareOf } from '../../providers/labels.ts'
import { loadProvider } from '../../providers/load.ts'
import { messageOf } from '../../support/errors.ts'
import { redact } from '../../support/redaction.ts'
import { reap } from '../destroy-all.ts'
import { type Ledger, openLedger } from '../ledger.ts'
import { PreloadedProvider } from '../preloaded-provider.ts'
import { forgetRun, ledgerPath, saveRun } from '../runs.ts'
import { isNeeded } from './failures.ts'
import type { Readiness, ReaperJob } from './start.ts'

/** Workers outlive a killed runner by a moment, and may start one more create. */
const SETTLE_MS = 500

async function preload(entry: ProviderEntry, root: string): Promise<PreloadedProvider> {
  const provider = new PreloadedProvider(await loadProvider(entry, root))
  await provider.loaded
  return provider
}

/** Throws if it gives up. */
async function reapProvider(job: ReaperJob, name: string, loading: Promise<PreloadedProvider>): Promise<void> {
  for (let reaped = -1; ; await sleep(SETTLE_MS)) {
    const { ledger, readable } = openLedger(ledgerPath(job.runner, name))
    const { size } = ledger.entries
    if (readable ? size === reaped : reaped >= 0) return
    if (size > 0 || !readable) {
      await (await loading).use(async (connection) => {
        const problem = await reap({ ...job, ...shareOf(job.runner, name), connection, ledger, ledgerLost: !readable })
        if (problem) throw new Error(problem)
      })
    }
    reaped = ledger.entries.size
  }
}

function recordOutcome({ runner }: ReaperJob, name: string, problem: string | undefined): Ledger {
  const { ledger, readable } = openLedger(ledgerPath(runner, name))
  // The run's folder may have been removed along with the project.
  if (!readable && problem) saveRun(runner)
  ledger.note({ cleanUp: { problem } })
  return ledger
}

/** The reaper's work. It loads all that the clean-up needs at once, and acts when the runner is gone. */
export async function runReaper(
  job: ReaperJob,
  runnerGone: Promise<unknown>,
  report: (readiness: Readiness) => void,
  writeVerdict: (folder: string) => Promise<void>,
): Promise<void> {
  const describe = (error: unknown): string => redact(messageOf(error))
  const providers = job.entries.map((entry) => ({ name: entry.name, loading: preload(entry, job.root) }))
  for (const { name, loading } of providers) {
    loading.then(
      () => report({ name }),
      (error: unknown) => report({ name, problem: describe(error) }),
    )
  }
  await runnerGone
  try {
    // The verdict is written first, and the clean-up does not change it.
    await writeVerdict(job.folder)
  } catch {
    // The journal stays, for `recover`.
  }
  const ledgers = await Promise.all(
    providers.map(async ({ name, loading }) => {
      const problem = await reapProvider(job, name, loading).then(() => undefined, describe)
      return recordOutcome(job, name, problem)
    }),
  )
  await Promise.allSettled(providers.map(async ({ loading }) => (await loading).close()))
  if (!ledgers.some(isNeeded)) forgetRun(job.runner)
}
