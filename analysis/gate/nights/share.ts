import { chanceOfAtLeast } from '../../distributions.ts'
import type { RunDocument } from '../../run-document.ts'
import { median } from '../../statistics.ts'
import type { Share } from './reading.ts'
import { keepLast, Spell } from './spell.ts'

type Night = Share & { run: RunDocument }

export interface ShareFinding {
  verdict: 'regressed' | 'suspect'
  usual: number
  now: number
  since: RunDocument
}

const MOST_NIGHTS = 14
/** The least rise that counts: five points. */
export const LEAST_RISE = 0.05
const FEWEST_EVENTS = 4
const ALPHA = 0.03
/** A rise of this much, on so many events that one short outage cannot explain them, is red at once. */
const GROSS = { rise: 0.25, events: 20 }

const rate = ({ events, of }: Share): number => events / of

export function sumOf(shares: Share[]): Share {
  const total = { events: 0, of: 0 }
  for (const { events, of } of shares) {
    total.events += events
    total.of += of
  }
  return total
}

/** Watches how many sandboxes are slow, or fail. */
export class ShareWatch {
  readonly #usual: Night[] = []
  readonly #spell = new Spell<Night>()

  /** `outage` says that related cells have the same trouble, so that fewer events make it gross. */
  step(night: Night, outage = false): ShareFinding | undefined {
    if (night.of === 0) return undefined
    const spell = this.#spell
    const rates = night.events > 0 ? this.#usual.map(rate) : []
    const usual = rates.length > 0 ? median(rates) : 1
    const rise = rate(night) - usual
    if (rise <= (spell.held ? LEAST_RISE / 2 : LEAST_RISE) + 1e-9) {
      keepLast(this.#usual, MOST_NIGHTS, ...spell.pause(), night)
      return undefined
    }
    spell.add(night)
    // The median distance from the median, as a standard deviation: nights differ by more than chance makes them.
    const spread = 1.48 * median(rates.map((each) => Math.abs(each - usual)))
    spell.held ||= spell.nights.length > 1 && this.#stands(spell.nights.slice(-MOST_NIGHTS), usual, spread)
    const large = rise >= GROSS.rise && (outage || night.events >= GROSS.events)
    const gross = large && rise >= 3 * spread && this.#chance(night) <= ALPHA
    if (!spell.held && !gross && night.events < 2) return undefined
    const since = (spell.nights[0] as Night).run
    return { verdict: spell.held || gross ? 'regressed' : 'suspect', usual, now: rate(night), since }
  }

  #stands(nights: Night[], usual: number, spread: number): boolean {
    const total = sumOf(nights)
    const clear = (rate(total) - usual) * Math.sqrt(nights.length) >= 3 * spread
    return total.events >= FEWEST_EVENTS && clear && this.#chance(total) <= ALPHA
  }

  /** Of so many events at the rate of the usual nights, less the worst quarter of them. */
  #chance({ events, of }: Share): number {
    const sorted = this.#usual.toSorted((a, b) => rate(a) - rate(b))
    const usual = sumOf(sorted.slice(0, Math.ceil(0.75 * sorted.length)))
    return chanceOfAtLeast(events, of, (usual.events + 0.5) / (usual.of + 1))
  }

  /** The latest nights become the usual ones, if they were worse. */
  accept(): void {
    if (this.#spell.active) this.#usual.length = 0
    keepLast(this.#usual, MOST_NIGHTS, ...(this.#spell.active ? this.#spell.nights.slice(-MOST_NIGHTS) : []))
    this.#spell.end()
  }
}
