import type { Metric, RunDocument } from '../../run-document.ts'
import { mean, median } from '../../statistics.ts'
import { BEYOND_DOUBT, GROSS, worseBy } from '../change.ts'
import type { Policy } from '../rules.ts'
import { keepLast, Spell } from './spell.ts'

/** How much worse a night was than the level, and the spread that such figures have. */
export interface Evidence {
  size: number
  spread: number
}

export interface LevelNight {
  run: RunDocument
  value: number
  own: Evidence
  /** The same for its family as a whole. */
  pooled?: Evidence
  /** Worse by so much that one night is enough. */
  gross: boolean
}

export interface LevelFinding {
  verdict: 'regressed' | 'suspect' | 'improved' | 'unchanged'
  from: number
  to: number
  /** Absent for a gain that has not lasted yet. */
  since?: RunDocument
  drift?: boolean
}

/** The level is the median of this many usual nights. */
const LEVEL_NIGHTS = 9
/** With fewer, it is uncertain. A gain must last this long to replace it. */
const SETTLED_NIGHTS = 3
/** Until then, only a change this large is held against it. */
const EARLY_CHANGE = Math.log(1.4)
const MOST_NIGHTS = 14
/** The spreads by which one night must be out to look worse. */
const UNUSUAL = 2
/** Weather lasts: on a steady series, n nights must show this many thresholds, over √n. */
const WEATHER = 3.2
/** Where related cells could have shown a change and did not, one cell needs this much more evidence. */
const ALONE = 1.4
const USUAL_THRESHOLD = 0.1

/** The mean, in which one bad night counts for little more than the next worst. */
function typicalSize(sizes: number[]): number {
  const [worst = 0, ...rest] = sizes.toSorted((a, b) => b - a)
  return mean([Math.min(worst, 1.5 * Math.max(rest[0] ?? worst, 0)), ...rest])
}

/** Watches the middle of one series. */
export class LevelWatch {
  readonly #better: Metric['better']
  readonly #policy: Policy
  #usual: number[] = []
  readonly #spell = new Spell<LevelNight>()
  #gains: LevelNight[] = []
  /** The level when a run was last promoted, and the first night of those that have been worse since. */
  #pinned: { level: number; since?: RunDocument; held?: boolean } | undefined
  /** The level before a change was accepted, in case it is gone the next night. */
  #replaced: number[] | undefined

  constructor(better: Metric['better'], policy: Policy) {
    this.#better = better
    this.#policy = policy
  }

  get level(): number | undefined {
    const sorted = this.#usual.toSorted((a, b) => worseBy(a, b, this.#better))
    const [better, worse] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]]
    if (better === undefined || worse === undefined) return undefined
    // Halfway between two levels is a figure that no night had.
    return worseBy(worse, better, this.#better) > GROSS / 2 ? worse : (better + worse) / 2
  }

  get red(): boolean {
    return this.#spell.active && (this.#spell.held || this.#spell.nights.some(({ gross }) => gross))
  }

  /** `critical` is the number of standard errors that makes evidence. */
  step(night: LevelNight, critical: number): LevelFinding {
    const from = this.level ?? night.value
    const to = night.value
    const spell = this.#spell
    if (this.#forgetAccepted(to, from)) {
      const own = { ...night.own, size: worseBy(to, this.level as number, this.#better) }
      return this.step({ ...night, own, pooled: undefined }, critical)
    }

    if (this.#isWorse(night, from)) {
      this.#gains = []
      if (
        night.own.size < EARLY_CHANGE &&
        spell.nights.length === 0 &&
        !this.#pinned &&
        this.#usual.length < SETTLED_NIGHTS
      ) {
        this.#usual.push(to)
        return { verdict: 'suspect', from, to, since: night.run }
      }
      spell.add(night)
      if (!spell.held) this.#test(critical)
      const since = (spell.nights[0] as LevelNight).run
      if (spell.held) return { verdict: 'regressed', from, to, since }
      if (night.gross) return { verdict: 'regressed', from, to, since: this.#strongest(spell.nights, 1)[0]?.run }
      return this.#drifted(night, critical) ?? { verdict: 'suspect', from, to, since }
    }

    const weather = spell.pause().filter(({ gross }) => !gross)
    keepLast(this.#usual, LEVEL_NIGHTS, ...weather.slice(-LEVEL_NIGHTS).map(({ value }) => value), to)
    const gain = this.#gained(night, from, critical)
    return this.#drifted(night, critical) ?? gain ?? { verdict: 'unchanged', from, to }
  }

  /** Promotes the latest night: a change that it belongs to becomes the level, which later nights are held to. */
  accept(unseen: boolean): void {
    const { active } = this.#spell
    if (active && unseen) return
    const spell = this.#spell.end()
    const nights = active ? spell.slice(-SETTLED_NIGHTS) : this.#gains
    const latest = nights.at(-1)
    if (latest) {
      this.#replaced = this.#usual
      const alike = nights.filter(({ value }) => Math.abs(worseBy(value, latest.value, this.#better)) < GROSS / 2)
      this.#usual = alike.map(({ value }) => value)
    }
    this.#gains = []
    if (this.#usual.length > 0) this.#pinned = { level: median(this.#usual.slice(-SETTLED_NIGHTS)) }
  }

  /** A promoted night that was only weather does not become the level. */
  #forgetAccepted(value: number, level: number): boolean {
    const replaced = this.#replaced
    this.#replaced = undefined
    if (!replaced?.length || this.#usual.length > 1) return false
    const earlier = median(replaced)
    const distance = (to: number): number => Math.abs(worseBy(value, to, this.#better))
    if (distance(earlier) >= distance(level) / 2 || distance(earlier) > GROSS) return false
    this.#usual = replaced
    this.#pinned = { level: earlier }
    return true
  }

  #counts(value: number, level: number, share = 1): boolean {
    const { threshold, floor } = this.#policy
    const distance = Math.abs(value - level)
    return distance > share * floor && distance >= share * threshold * Math.abs(level) - 1e-12
  }

  #isOut({ own, pooled }: LevelNight, sign: 1 | -1): boolean {
    const out = ({ size, spread }: Evidence): boolean => sign * size >= UNUSUAL * spread
    return sign * own.size > 0 && (out(own) || (pooled !== undefined && out(pooled)))
  }

  #isWorse(night: LevelNight, level: number): boolean {
    const { held, nights } = this.#spell
    if (!this.#counts(night.value, level)) return false
    if (night.gross) return true
    if (!held) return this.#isOut(night, 1)
    // A loss lasts while the figure is nearer to it than to the level, or is still a loss by itself.
    const loss = median(nights.slice(-LEVEL_NIGHTS).map(({ own }) => own.size))
    return night.own.size >= loss / 2 || (this.#isOut(night, 1) && night.own.size >= this.#leastSize(4))
  }

  #leastSize(nights: number): number {
    return (WEATHER * Math.log1p(Math.min(this.#policy.threshold, USUAL_THRESHOLD))) / Math.sqrt(nights)
  }

  /** Whether so many nights, by themselves or with their family, are more than weather. */
  #stand(nights: LevelNight[], critical: number, sign: 1 | -1 = 1): boolean {
    const error = Math.sqrt(1 / nights.length + 1 / Math.max(this.#usual.length, 1))
    const sizeOf = (all: Evidence[]): number => typicalSize(all.map(({ size }) => sign * size))
    const stands = (all: Evidence[], alone = 1): boolean =>
      all.length === nights.length &&
      sizeOf(all) >=
        Math.max(
          this.#leastSize(all.length),
          Math.min(alone * critical * error * (all[0] as Evidence).spread, BEYOND_DOUBT),
        )
    const own = nights.map((night) => night.own)
    const pooled = nights.flatMap((night) => night.pooled ?? [])
    return stands(own, pooled.length > 0 ? ALONE : 1) || (stands(pooled) && sizeOf(own) >= sizeOf(pooled) / 2)
  }

  /** The last nights, from the one on which the change most likely began. */
  #strongest(nights: LevelNight[], fewest: number): LevelNight[] {
    const strength = (some: LevelNight[]): number =>
      Math.abs(mean(some.map(({ own }) => own.size))) * Math.sqrt(some.length)
    const recent = nights.slice(-MOST_NIGHTS)
    let best = recent
    for (let start = 1; start <= recent.length - fewest; start++) {
      if (strength(recent.slice(start)) > strength(best)) best = recent.slice(start)
    }
    return best
  }

  #test(critical: number): void {
    const spell = this.#spell
    if (spell.nights.length < 2) return
    const nights = this.#strongest(spell.nights, 2)
    if (!this.#stand(nights, critical) && !nights.every(({ gross }) => gross)) return
    spell.held = true
    spell.nights = this.#strongest(nights, 1)
  }

  #gained(night: LevelNight, from: number, critical: number): LevelFinding | undefined {
    const to = night.value
    if (!this.#counts(to, from) || !this.#isOut(night, -1)) {
      this.#gains = []
      return undefined
    }
    keepLast(this.#gains, MOST_NIGHTS, night)
    const nights = this.#strongest(this.#gains, SETTLED_NIGHTS)
    const large = -mean(nights.map(({ own }) => own.size)) >= this.#leastSize(2)
    if (nights.length >= SETTLED_NIGHTS && large && this.#stand(nights, critical, -1)) {
      this.#usual = nights.slice(-LEVEL_NIGHTS).map(({ value }) => value)
      this.#gains = []
      return { verdict: 'improved', from, to: median(this.#usual), since: nights[0]?.run }
    }
    const clear = -night.own.size >= Math.max(this.#leastSize(1), critical * night.own.spread)
    return clear ? { verdict: 'improved', from, to } : undefined
  }

  /** Steps too small to notice add up against the level that was promoted. */
  #drifted({ run, value, own }: LevelNight, critical: number): LevelFinding | undefined {
    const pinned = this.#pinned
    if (!pinned) return undefined
    const from = pinned.level
    const level = this.level as number
    const worse = (each: number): boolean => worseBy(each, from, this.#better) > 0 && this.#counts(each, from)
    if (!worse(value) && !worse(level)) this.#pinned = { level: from }
    if (!worse(value)) return undefined
    pinned.since ??= run
    const least = Math.max(this.#leastSize(2), critical * own.spread * Math.sqrt(1 / SETTLED_NIGHTS + 1 / LEVEL_NIGHTS))
    pinned.held ||= this.#usual.length >= SETTLED_NIGHTS && worse(level) && worseBy(level, from, this.#better) >= least
    return pinned.held ? { verdict: 'regressed', from, to: value, since: pinned.since, drift: true } : undefined
  }
}
