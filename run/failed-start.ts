import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { SCHEMA_VERSION } from '../analysis/run-document.ts'
import { newRunId } from './header.ts'
import { writeLatest } from './write-reports.ts'

/** Keeps an earlier run's verdict from standing in latest/ for a run that never got going. */
export class StartWatch {
  readonly #resultsDir: () => string
  readonly #startedAt = new Date().toISOString()
  readonly #onExit = (code: number): void => {
    if (code !== 0) this.failed('Vitest stopped before the first benchmark. Its own output says why.')
  }

  /** The folder is asked for only at a failure, since .env may move it. */
  constructor(resultsDir: () => string) {
    this.#resultsDir = resultsDir
    process.once('exit', this.#onExit)
  }

  /** From here on the run writes its own reports, or was not ours. */
  end(): void {
    process.off('exit', this.#onExit)
  }

  /** Never throws, since the reason itself must reach the user. */
  failed(reason: string): void {
    this.end()
    if (!existsSync(join(this.#resultsDir(), 'latest'))) return
    const facts = {
      schemaVersion: SCHEMA_VERSION,
      runId: newRunId(),
      startedAt: this.#startedAt,
      selection: {},
    } as const
    const checks = [{ name: 'the run started', outcome: 'failed', reason } as const]
    try {
      writeLatest({ ...facts, status: 'partial', passed: false, providers: [], checks }, this.#resultsDir())
    } catch {}
  }
}
