import type { Listed } from '../providers/contract.ts'
import { epochMs } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import type { Entry, Ledger } from './ledger.ts'

/** For one provider, in one run. */
export interface Limits {
  /** Sandboxes at once. */
  live: number
  /** Calls to create. */
  total: number
  /** Sandbox-minutes. */
  minutes: number
}

/** Since when, and until when, a sandbox costs money. One that leaked goes on costing. */
const endOf = (entry: Entry): number | undefined => entry.goneAt ?? (entry.id ? undefined : entry.failedAt)

/** A provider's ledger with its running totals, which keep the run within its limits. */
export class Spending {
  readonly ledger: Ledger
  readonly #provider: string
  readonly #limits: Limits
  #total = 0
  #live = 0
  /** Ends less starts, so that the time used is this plus now for each live sandbox. */
  #balanceMs = 0

  constructor(provider: string, ledger: Ledger, limits: Limits) {
    this.#provider = provider
    this.ledger = ledger
    this.#limits = limits
    for (const entry of ledger.entries.values()) this.#count(entry, 1)
  }

  /** Records the intent, or throws if the provider is stopped, a limit is reached, or the disk is full. */
  intend(entry: Entry): void {
    if (entry.kind === 'sandbox') {
      if (this.#total >= this.#limits.total) this.#reach('total', 'sandboxes in all')
      if (this.#live >= this.#limits.live) this.#reach('live', 'live sandboxes')
    }
    const reason = this.whyStopped()
    if (reason) throw new Error(reason)
    try {
      this.ledger.intend(entry)
    } catch (error) {
      throw new Error(`${this.#provider}: nothing was created, since the ledger cannot be written: ${messageOf(error)}`)
    }
    this.#count(entry, 1)
  }

  /** Counts sandboxes that something else created on the run's behalf, and stops the provider if they are too many. */
  adopt(listed: Listed[]): void {
    const known = this.ledger.entries.size
    this.ledger.adopt(listed)
    for (const entry of [...this.ledger.entries.values()].slice(known)) this.#count(entry, 1)
    if (this.#total > this.#limits.total) this.#reach('total', 'sandboxes in all')
    if (listed.length > this.#limits.live) this.#reach('live', 'live sandboxes')
  }

  update(name: string, change: Partial<Entry>): void {
    const entry = this.ledger.entries.get(name) as Entry
    this.#count(entry, -1)
    this.ledger.note({ ...change, name })
    this.#count(entry, 1)
  }

  /** Stops this provider for the rest of the run. The first reason stands. */
  stop(reason: string): void {
    if (!this.ledger.halt) this.ledger.note({ halt: reason })
  }

  whyStopped(): string | undefined {
    const minutes = (this.#balanceMs + this.#live * epochMs()) / 60_000
    if (minutes >= this.#limits.minutes) this.#reach('minutes', 'sandbox-minutes')
    return this.ledger.halt
  }

  #reach(limit: keyof Limits, what: string): void {
    const advice = `Raise limits.${limit} or SANDBOX_BENCH_LIMIT_${limit.toUpperCase()}.`
    this.stop(`${this.#provider}: stopped at its limit of ${this.#limits[limit]} ${what}. ${advice}`)
  }

  #count(entry: Entry, sign: 1 | -1): void {
    if (entry.kind !== 'sandbox') return
    const end = endOf(entry)
    this.#total += sign
    this.#balanceMs += sign * ((end ?? 0) - entry.at)
    if (end === undefined) this.#live += sign
  }
}
