import type { RunDocument } from '../../run-document.ts'

/** A change is taken to be over once it has stayed away for this many nights. */
const QUIET_NIGHTS = 2

/** The nights in a row on which a series has looked worse. */
export class Spell<Night extends { run: RunDocument }> {
  nights: Night[] = []
  /** It has held for long enough to be a regression. */
  held = false
  #quiet = 0

  /** Whether the latest night belongs to it. */
  get active(): boolean {
    return this.nights.length > 0 && this.#quiet === 0
  }

  add(night: Night): void {
    this.nights.push(night)
    this.#quiet = 0
  }

  /** A night that looked as usual. Returns the nights that were only weather, and so tell what is usual. */
  pause(): Night[] {
    if (!this.held) return this.end()
    // One lucky night does not end a loss that has lasted.
    this.#quiet++
    if (this.#quiet >= QUIET_NIGHTS || this.nights.length <= QUIET_NIGHTS) this.end()
    return []
  }

  end(): Night[] {
    const { nights } = this
    this.nights = []
    this.held = false
    this.#quiet = 0
    return nights
  }
}

/** Appends to a list that keeps only its newest items. */
export function keepLast<T>(list: T[], most: number, ...items: T[]): void {
  list.push(...items)
  if (list.length > most) list.splice(0, list.length - most)
}
