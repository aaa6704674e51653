import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type RunDocument, SCHEMA_VERSION } from '../analysis/run-document.ts'
import { safeRun } from '../analysis/safe-run.ts'
import { ownModule } from '../support/code-root.ts'
import { messageOf } from '../support/errors.ts'
import { newRunId } from './run-id.ts'

/** Keeps an earlier run's verdict from standing in latest/ for a run that never got going. */
export class StartWatch {
  readonly #resultsDir: () => string
  readonly #startedAt = new Date().toISOString()
  readonly #onExit = (code: number): void => {
    if (code !== 0) this.#write('Vitest stopped before the first benchmark. Its own output says why.')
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

  /** Records the error, and throws it again. */
  readonly failed = async (error: unknown): Promise<never> => {
    this.end()
    this.#write(messageOf(error))
    throw error
  }

  /** Never throws, since the reason itself must reach the user. */
  #write(reason: string): void {
    if (!existsSync(join(this.#resultsDir(), 'latest'))) return
    const facts = {
      schemaVersion: SCHEMA_VERSION,
      runId: newRunId(),
      startedAt: this.#startedAt,
      selection: {},
    } as const
    const checks = [{ name: 'the run started', outcome: 'failed', reason } as const]
    const run: RunDocument = { ...facts, status: 'partial', passed: false, providers: [], checks }
    try {
      // In a process of its own, since the reporters have not loaded, and nothing can be awaited as this one exits.
      execFileSync(process.execPath, [ownModule('run/failed-start-main'), this.#resultsDir()], {
        input: JSON.stringify(safeRun(run)),
        stdio: 'pipe',
      })
    } catch {}
  }
}
