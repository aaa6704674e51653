import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { sleep } from '../../support/clock.ts'

// A file beside a ledger holds back its creates. Removing a file works on a full disk, where writing one does not.

const POLL_MS = 10

const markerOf = (ledger: string): string => `${ledger}.wait`

/** With a `problem`, creates fail for that reason. Without one they wait. */
export function holdCreates(ledger: string, problem = ''): void {
  writeFileSync(markerOf(ledger), problem)
}

export function allowCreates(ledger: string): void {
  rmSync(markerOf(ledger), { force: true })
}

function problemIn(marker: string): string {
  try {
    return readFileSync(marker, 'utf8')
  } catch {
    return ''
  }
}

/** Resolves once the reaper and the audit have loaded all that they need to clean up after a create. */
export async function awaitReaper(ledger: string, signal?: AbortSignal): Promise<void> {
  for (const marker = markerOf(ledger); existsSync(marker); await sleep(POLL_MS)) {
    signal?.throwIfAborted()
    const problem = problemIn(marker)
    if (problem) throw new Error(problem)
  }
}
