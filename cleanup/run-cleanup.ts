import type { Resource } from '../analysis/evidence.ts'
import type { Check } from '../analysis/run-document.ts'
import type { Connection } from '../providers/contract.ts'
import type { ProviderEntry } from '../providers/entry.ts'
import { shareOf } from '../providers/labels.ts'
import type { LoadedProvider } from '../providers/load.ts'
import { withProvider } from '../providers/open.ts'
import { messageOf } from '../support/errors.ts'
import { redact } from '../support/redaction.ts'
import { audit } from './audit.ts'
import { reapOnce } from './destroy-all.ts'
import { type Ledger, mayExist, openLedger, unlisted } from './ledger.ts'
import { PreloadedProvider } from './preloaded-provider.ts'
import { isRunning } from './processes.ts'
import { type Reaper, startReaper } from './reaper/start.ts'
import { allowCreates, holdCreates } from './reaper/wait.ts'
import { forgetRun, ledgerPath, type RunRecord, saveRun } from './runs.ts'
import type { CleanupScope } from './search.ts'

/** An account on which the run creates things. */
interface Watched {
  entry: ProviderEntry
  provider: LoadedProvider
  /** The provider under which it is reported, if that is not itself. */
  extraAccountOf?: string
}

interface CleanupOptions {
  root: string
  createTimeoutMs: number
  teardownTimeoutMs: number
}

interface Finding {
  member: Watched
  ledger: Ledger
  /** Why the provider's sandboxes could not be listed. */
  blind?: string
  /** The provider still lists some of them. */
  listed?: boolean
}

/** The runner's duty to what its workers create: a reaper behind it, an audit at the end, and then the clean-up. */
export class RunCleanup {
  readonly #runner: RunRecord
  readonly #members: Watched[]
  readonly #options: CleanupOptions
  readonly #reaper: Reaper
  readonly #preloaded = new Map<string, PreloadedProvider>()
  #findings: Finding[] = []

  private constructor(runner: RunRecord, members: Watched[], options: CleanupOptions, reaper: Reaper) {
    this.#runner = runner
    this.#members = members
    this.#options = options
    this.#reaper = reaper
  }

  static async begin(
    runner: RunRecord,
    members: Watched[],
    options: CleanupOptions,
    folder: string,
  ): Promise<RunCleanup> {
    const { root, createTimeoutMs, teardownTimeoutMs } = options
    // A stand-in destroys its own guests when the runner goes.
    const live = members.filter(({ provider }) => !provider.rehearsed)
    const entries = live.map(({ entry }) => entry)
    const reaper = await startReaper({ runner, folder, root, entries, createTimeoutMs, teardownTimeoutMs })
    const record = { ...runner, root, reaper: reaper.process }
    saveRun(record)
    const cleanup = new RunCleanup(record, members, options, reaper)
    for (const member of live) cleanup.#preload(member)
    return cleanup
  }

  /** Goes on while the first workers start, and only their creates wait for it. */
  #preload({ entry: { name }, provider }: Watched): void {
    const ledger = ledgerPath(this.#runner, name)
    holdCreates(ledger)
    const preloaded = new PreloadedProvider(provider)
    this.#preloaded.set(name, preloaded)
    Promise.all([this.#reaper.ready(name), preloaded.loaded])
      .then(([problem]) => {
        if (problem) holdCreates(ledger, `${name}: nothing was created, since the reaper did not start: ${problem}`)
        else allowCreates(ledger)
      })
      // The run is over, and its folder is gone.
      .catch(() => undefined)
  }

  /** Called between a provider's files, so that what a crashed worker left does not bill until the run ends. */
  async beforeFile(name: string): Promise<void> {
    // In reverse, since what runs on a later account could still create on an earlier one.
    for (const member of this.#members.filter((each) => (each.extraAccountOf ?? each.entry.name) === name).reverse()) {
      const { ledger } = openLedger(ledgerPath(this.#runner, member.entry.name))
      if (ledger.where(({ id, fate, failure }) => !fate && (id || !failure)).length === 0) continue
      // If this fails, the final audit meets the same fault and reports it.
      await this.#on(member, ledger, (scope) => audit(scope).then(() => reapOnce(scope))).catch(() => undefined)
    }
  }

  async audit(): Promise<{ resources: Record<string, Resource[]>; checks: Check[] }> {
    this.#findings = await Promise.all(this.#members.map((member) => this.#audit(member)))
    const resources: Record<string, Resource[]> = Object.create(null)
    const checks: Check[] = []
    for (const { member, ledger, blind } of this.#findings) {
      const provider = member.extraAccountOf ?? member.entry.name
      const found = ledger.resources().concat(blind ? [unlisted(this.#runner.runId, redact(blind))] : [])
      const shown = found.filter(({ fate }) => !member.entry.internal || fate !== 'confirmed')
      resources[provider] = (resources[provider] ?? []).concat(shown)
      if (ledger.halt) checks.push({ name: 'spending', provider, outcome: 'failed', reason: ledger.halt })
    }
    return { resources, checks }
  }

  /** Comes after the verdict. Resolves to a line for each provider that needed it. */
  async cleanUp(): Promise<string[]> {
    const isDirty = ({ ledger, blind }: Finding): boolean => Boolean(blind) || ledger.where(mayExist).length > 0
    const outcomes = await Promise.all(
      this.#findings
        .filter((finding) => isDirty(finding) || finding.listed)
        .map(async (finding) => {
          const { member, ledger } = finding
          const dirty = isDirty(finding)
          // The second round checks the first.
          const problem = await this.#on(
            member,
            ledger,
            async (scope) => (await reapOnce(scope)) ?? reapOnce(scope),
          ).catch(messageOf)
          return { name: member.entry.name, dirty, done: !problem && ledger.where(mayExist).length === 0 }
        }),
    )
    await Promise.all([...this.#preloaded.values()].map((each) => each.close()))
    const watching = isRunning(this.#reaper.process)
    if (outcomes.every(({ done }) => done)) {
      this.#reaper.dismiss()
      forgetRun(this.#runner)
    } else this.#handOver()
    const advice = `the reaper ${watching ? 'goes on watching' : 'was killed'}. Check with \`sandbox-bench sweep --run ${this.#runner.runId}\``
    return outcomes
      .filter(({ dirty, done }) => dirty || !done)
      .map(({ name, done }) => ` ${name}: clean-up after the verdict: ${done ? 'nothing is left' : advice}`)
  }

  #handOver(): void {
    try {
      saveRun({ ...this.#runner, ended: true })
    } catch {
      // The run then counts as going until this process ends.
    }
    this.#reaper.release()
  }

  async #audit(member: Watched): Promise<Finding> {
    const { ledger, readable } = openLedger(ledgerPath(this.#runner, member.entry.name))
    const untouched = ledger.entries.size === 0
    // With a key that was refused from the start, nothing was made and nothing can be listed.
    const lockedOut = ledger.halt && ledger.where(({ id, failure }) => id || failure !== 'refused').length === 0
    if (readable && (untouched || lockedOut)) return { member, ledger }
    const { failure, listed } = await this.#on(member, ledger, (scope) =>
      audit({ ...scope, ledgerLost: !readable }),
    ).catch((error: unknown) => ({
      failure: messageOf(error),
      listed: false,
    }))
    const blind = failure ? `the listing failed: ${failure}` : readable ? undefined : 'its ledger was lost'
    return { member, ledger, blind, listed }
  }

  #on<T>({ provider }: Watched, ledger: Ledger, act: (scope: CleanupScope) => Promise<T>): Promise<T> {
    const { createTimeoutMs, teardownTimeoutMs } = this.#options
    const use = (connection: Connection): Promise<T> =>
      act({ ...shareOf(this.#runner, provider.name), connection, ledger, createTimeoutMs, teardownTimeoutMs })
    return this.#preloaded.get(provider.name)?.use(use) ?? withProvider(provider, ({ connection }) => use(connection))
  }
}
