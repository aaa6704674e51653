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
const DRIFT_NIGHTS = 7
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
  #pinned: { rate: number; since?: RunDocument } | undefined

  /** `outage` says that related cells have the same trouble, so that fewer events make it gross. */
  step(night: Night, outage = false): ShareFinding | undefined {
    if (night.of === 0) return undefined
    const spell = this.#spell
    const rates = night.events > 0 ? this.#usual.map(rate) : []
    // Of two in the middle the higher, so that it is a rate that some night had.
    const usual = rates.sort((a, b) => a - b)[rates.length >> 1] ?? 1
    const rise = rate(night) - usual
    if (rise <= (spell.held ? LEAST_RISE / 2 : LEAST_RISE) + 1e-9) {
      keepLast(this.#usual, MOST_NIGHTS, ...spell.pause(), night)
      return this.#drifted(night)
    }
    spell.add(night)
    // The median distance from the median, as a standard deviation: nights differ by more than chance makes them.
    const spread = 1.48 * median(rates.map((each) => Math.abs(each - usual)))
    spell.held ||= spell.nights.length > 1 && this.#stands(spell.nights.slice(-MOST_NIGHTS), usual, spread)
    const large = rise >= GROSS.rise && (outage || night.events >= GROSS.events)
    const gross = large && rise >= 3 * spread && this.#chance(night) <= ALPHA
    const found = { usual, now: rate(night), since: (spell.nights[0] as Night).run }
    if (spell.held || gross) return { verdict: 'regressed', ...found }
    return this.#drifted(night) ?? (night.events > 1 ? { verdict: 'suspect', ...found } : undefined)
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

  /** A rise too slow to notice adds up against the rate that was promoted. */
  #drifted(night: Night): ShareFinding | undefined {
    const pinned = this.#pinned
    if (!pinned) return undefined
    const isAbove = (share: number, rises: number): boolean => share > pinned.rate + rises * LEAST_RISE
    if (!isAbove(rate(night), 1)) return undefined
    const latest = this.#usual.slice(-DRIFT_NIGHTS)
    const usual = median(latest.map(rate))
    pinned.since = isAbove(usual, 1) ? (pinned.since ?? night.run) : undefined
    if (!pinned.since || latest.length < DRIFT_NIGHTS || !isAbove(usual, 2)) return undefined
    return { verdict: 'regressed', usual: pinned.rate, now: rate(night), since: pinned.since }
  }

  /** The latest nights become the usual ones, if they were worse, and later ones are held to them. */
  accept(unseen: boolean): void {
    const { active } = this.#spell
    if (active && unseen) return
    const nights = this.#spell.end()
    if (active) this.#usual.splice(0, MOST_NIGHTS, ...nights.slice(-MOST_NIGHTS))
    if (this.#usual.length > 0) this.#pinned = { rate: rate(sumOf(this.#usual.slice(-3))) }
  }
}
