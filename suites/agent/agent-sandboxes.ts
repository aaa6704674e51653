import type { Entry } from '../../cleanup/ledger.ts'
import { awaitReaper } from '../../cleanup/reaper/wait.ts'
import { listLabelled, retryRead } from '../../cleanup/search.ts'
import { checkedState, removable, removeAndConfirm } from '../../cleanup/teardown.ts'
import type { Settings } from '../../config/settings.ts'
import type { MeteredProvider } from '../../fixtures/sandbox/provider-calls.ts'
import type { Call, Labels, State } from '../../providers/contract.ts'
import { EXPIRY_LABEL, freshLabels, OWNER_LABEL, shareOf } from '../../providers/labels.ts'
import { lifetimeMs } from '../../providers/lifetime.ts'
import { epochMs, now, sleep } from '../../support/clock.ts'
import { messageOf } from '../../support/errors.ts'
import { pollDelay } from '../../support/poll-delay.ts'
import { randomValue } from '../../support/random-value.ts'

const LIST_LAG_MS = 5000
const NEAR_DEADLINE_MS = 60_000

export interface Leftovers {
  /** Ours, and alive after the agent stopped. */
  leaked: string[]
  /** New on the account and alive, without our labels. They are never touched. */
  strays: string[]
  /** Ours, and gone only because their lifetime ended. */
  expired: string[]
  /** Why the provider could not say. */
  blind?: string
}

/** One attempt's share of the dedicated account: the sandboxes that bear its labels, which no other attempt has. */
export class AgentSandboxes {
  readonly provider: MeteredProvider
  readonly labels: Labels
  /** How long a listing may take to show a new sandbox. */
  readonly lagMs: number
  readonly #name = `agent-${randomValue()}`
  readonly #timeoutMs: number
  readonly #ids = new Set<string>()
  #before = new Set<string>()
  /** When each will expire, unless it has been seen gone before that. */
  readonly #deadlines = new Map<string, number>()

  constructor(provider: MeteredProvider, settings: Settings) {
    this.provider = provider
    this.labels = freshLabels(shareOf(settings, provider.name), lifetimeMs(settings, settings.agent.timeoutMs))
    this.#timeoutMs = settings.teardownTimeoutMs
    this.lagMs = Math.min(LIST_LAG_MS, this.#timeoutMs / 10)
  }

  get ids(): string[] {
    return [...this.#ids]
  }

  /** Notes what is on the account already, and puts the attempt in the ledger, so that the reaper looks for it. */
  async open(): Promise<void> {
    await awaitReaper(this.provider.account.ledger.path)
    this.#before = new Set((await listLabelled(this.provider.connection, {}, this.#timeoutMs)).map(({ id }) => id))
    this.provider.account.intend({
      kind: 'sandbox',
      name: this.#name,
      at: epochMs(),
      expiry: this.labels[EXPIRY_LABEL],
    })
  }

  /** The ids that are listed now. */
  async find(): Promise<string[]> {
    const listed = await listLabelled(this.provider.connection, this.labels, this.#timeoutMs)
    this.provider.account.adopt(listed)
    for (const { id, expiresAt } of listed) {
      this.#ids.add(id)
      if (expiresAt) this.#deadlines.set(id, expiresAt)
    }
    // Only by asking before its deadline can we tell that a sandbox was destroyed.
    for (const [id, deadline] of this.#deadlines) {
      if (deadline - epochMs() < NEAR_DEADLINE_MS) await this.isLive(id).catch(() => undefined)
    }
    return listed.map(({ id }) => id)
  }

  async isLive(id: string): Promise<boolean> {
    const ask = (call: Call): Promise<State> => this.provider.connection.state(id, call)
    const live = (await retryRead(this.#timeoutMs, (signal) => checkedState(ask, { signal }))) === 'live'
    if (!live && epochMs() < (this.#deadlines.get(id) ?? 0)) this.#deadlines.delete(id)
    return live
  }

  /** What the agent left, written in the ledger. It destroys nothing, and a delete that is merely slow passes. */
  async inspect(): Promise<Leftovers> {
    try {
      await this.find()
      await sleep(this.lagMs)
      await this.find()
      const others = (await listLabelled(this.provider.connection, {}, this.#timeoutMs)).filter(
        ({ id, labels }) => !this.#before.has(id) && !this.#ids.has(id) && !this.#isAnothers(labels),
      )
      const [leaked, strays] = await Promise.all([this.#alive(this.ids), this.#alive(others.map(({ id }) => id))])
      for (const id of this.ids) {
        this.#note(
          id,
          leaked.includes(id)
            ? { fate: 'leaked', reason: 'the agent left it alive' }
            : { fate: 'confirmed', goneAt: epochMs() },
        )
      }
      if (this.#ids.size === 0) this.provider.account.update(this.#name, { failure: 'refused', failedAt: epochMs() })
      return { leaked, strays, expired: [...this.#deadlines.keys()].filter((id) => !leaked.includes(id)) }
    } catch (error) {
      return { leaked: [], strays: [], expired: [], blind: messageOf(error) }
    }
  }

  /** Comes after the verdict, and does not change it. */
  async cleanUp(ids: string[]): Promise<void> {
    await Promise.all(
      ids.map(async (id) => {
        const target = removable(this.provider.connection, 'sandbox', id)
        const { fate } = await removeAndConfirm(target, this.#timeoutMs, 'insist')
        if (fate === 'confirmed') this.#note(id, { goneAt: epochMs() })
      }),
    )
  }

  /** Another project's or another run's, which has its own audit. */
  #isAnothers(labels: Labels): boolean {
    return Object.keys(this.labels).every((key) => labels?.[key]) && labels[OWNER_LABEL] !== this.labels[OWNER_LABEL]
  }

  #note(id: string, change: Partial<Entry>): void {
    const { account } = this.provider
    for (const { name } of account.ledger.where((entry) => entry.id === id)) account.update(name, change)
  }

  async #alive(ids: string[]): Promise<string[]> {
    const start = now()
    for (let open = ids; ; await sleep(pollDelay(now() - start))) {
      const live = await Promise.all(open.map((id) => this.isLive(id)))
      open = open.filter((_id, index) => live[index])
      if (open.length === 0 || now() - start >= this.#timeoutMs) return open
    }
  }
}
