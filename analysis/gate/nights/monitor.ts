import { criticalT } from '../../distributions.ts'
import type { Metric, ProviderRun, RunDocument } from '../../run-document.ts'
import { type Absence, absenceOf, gapFor } from '../absence.ts'
import { type Measured, whyIncomparable } from '../pairing.ts'
import { type GateOptions, policyFor } from '../rules.ts'
import { failsGate } from '../verdict.ts'
import { Family, type Findings, type Member } from './family.ts'
import { type Reading, readingOf } from './reading.ts'
import { type Former, Series } from './series.ts'
import { keepLast } from './spell.ts'
import type { Night } from './timeline.ts'

/** What is known of one metric on one night. */
export interface Sighting extends Findings {
  series: Series
  /** Tonight's, or the last that there was. */
  measured: Measured
  reading?: Reading
  absence?: Absence & { since: RunDocument }
  former?: Former
  /** What the series had before tonight. */
  past: 'nothing' | 'baselines' | 'history'
}

/** The chance of a false step on one provider in one night, were its nights normal and independent. */
const ALPHA = 0.01
/** About the degrees of freedom of a spread. */
const SPREAD_DF = 20
const STALL_NIGHTS = 14

const criticals = new Map<number, number>()

function criticalFor(cells: number): number {
  if (!criticals.has(cells)) criticals.set(cells, criticalT(ALPHA / Math.max(cells, 3), SPREAD_DF))
  return criticals.get(cells) as number
}

const isImported = ({ source }: ProviderRun): boolean => source === 'imported'

/** Follows one provider from night to night. A step costs the same however many came before it. */
export class Monitor {
  readonly #id: string
  readonly #options: GateOptions
  /** By metric, the latest last. */
  readonly #series = new Map<string, Series[]>()
  /** The metrics that a run should have, each with the first run that lacked it. */
  readonly #expected = new Map<string, RunDocument | undefined>()
  readonly #families = new Map<string, Family>()
  /** By the drift of a kind of figure, each night's worst stall. */
  readonly #stalls = new Map<number, number[]>()

  constructor(id: string, options: GateOptions) {
    this.#id = id
    this.#options = options
  }

  step(night: Night): Sighting[] {
    const { run, provider } = night
    const present = provider?.metrics.flatMap((metric) => this.#present({ provider, metric }, run) ?? []) ?? []
    const ids = new Set(present.map(({ measured }) => measured.metric.id))
    const absent = [...this.#expected.keys()].flatMap((id) => (ids.has(id) ? [] : (this.#absent(id, night) ?? [])))
    const sightings = [...present, ...absent]
    this.#weigh(night, sightings)
    for (const { series } of present) if (!night.promoted) series.nights++
    if (night.promoted) this.#accept(night, sightings)
    return sightings
  }

  #present(measured: Measured, run: RunDocument): Sighting | undefined {
    const { provider, metric } = measured
    const all = this.#series.get(metric.id) ?? []
    const known = all.findLast(({ latest }) => !whyIncomparable(latest, measured))
    const series = known ?? new Series(measured, policyFor(this.#id, metric, this.#options))
    // The bench file may have changed what it asks of the gate.
    if (metric.threshold !== series.latest.metric.threshold || metric.internet !== series.latest.metric.internet)
      Object.assign(series.policy, policyFor(this.#id, metric, this.#options))
    const reading = readingOf(metric, series.policy.floor, series.middle.level)
    if (!reading) return undefined
    const before = all.at(-1)
    if (!known && before) {
      // A second change does not clear a first that was never accepted.
      const unaccepted = before.former?.measured.provider.source === provider.source && before.former
      const former = unaccepted || {
        measured: before.latest,
        level: before.middle.level as number,
        since: run,
        red: before.middle.red,
      }
      series.former = { ...former, reason: whyIncomparable(before.latest, measured) as string }
    }
    if (before !== series) this.#series.set(metric.id, [...all.filter((each) => each !== series), series])
    this.#expected.set(metric.id, undefined)

    const digest = provider.tests?.find((test) => test.digest && test.metrics.includes(metric.id))?.digest
    if (digest && series.digest && digest !== series.digest) series.edits.add(run)
    series.digest = digest
    series.latest = measured
    return { series, measured, reading, former: series.former, past: known ? pastOf(series) : 'nothing' }
  }

  #absent(id: string, { run, provider }: Night): Sighting | undefined {
    const series = this.#series.get(id)?.at(-1) as Series
    const measured = series.latest
    // Another tool's figures are not expected of our runs, nor ours of its.
    const [like = measured.provider] = provider ? [provider] : run.providers
    if (isImported(like) !== isImported(measured.provider)) return undefined
    const absence = absenceOf(run, measured)
    const since = this.#expected.get(id) ?? run
    if (absence.cause === 'gone' || absence.cause === 'failed') this.#expected.set(id, since)
    return { series, measured, absence: { ...absence, since }, past: pastOf(series) }
  }

  #weigh({ run, provider }: Night, sightings: Sighting[]): void {
    const members = new Map<Member, Sighting>()
    for (const sighting of sightings) {
      const { series, reading, measured } = sighting
      const tally = reading ? measured.metric : provider && failuresOf(provider, measured)
      if (tally) members.set({ series, reading, failed: { events: tally.failures, of: tally.attempts } }, sighting)
    }
    const critical = criticalFor(sightings.filter(({ series }) => !series.policy.ungated).length)
    const familyOf = ({ series: { policy, latest } }: Member): string =>
      `${policy.family || latest.metric.id} ${policy.ungated}`
    for (const [name, related] of Map.groupBy(members.keys(), familyOf)) {
      const family = this.#families.get(name) ?? new Family()
      this.#families.set(name, family)
      const stall = Math.max(0, ...(this.#stalls.get(related[0]?.series.policy.drift ?? 0) ?? []))
      for (const [member, findings] of family.step(run, related, { critical, stall }))
        Object.assign(members.get(member) as Sighting, findings)
    }
    const gated = sightings.filter(({ series }) => !series.policy.ungated)
    for (const [kind, alike] of Map.groupBy(gated, ({ series }) => series.policy.drift)) {
      const stalls = this.#stalls.get(kind) ?? []
      keepLast(
        stalls,
        STALL_NIGHTS,
        alike.reduce((worst, { reading }) => Math.max(worst, reading?.stall ?? 0), 0),
      )
      this.#stalls.set(kind, stalls)
    }
  }

  /** A baseline accepts its figures, and lets go of those that are gone for good. A failure or a filter lets go of none. */
  #accept({ run, provider }: Night, sightings: Sighting[]): void {
    // Whoever promotes a red run has seen its red providers, and not what was only suspect on the others.
    const red = run.gate?.cells.filter(failsGate) ?? []
    const unseen = red.length > 0 && !red.some((cell) => cell.provider === this.#id)
    for (const { series, measured, absence } of sightings) {
      if (absence) {
        if (absence.cause === 'gone' || absence.cause === 'config') this.#expected.delete(measured.metric.id)
        continue
      }
      series.baselines.push({ ...measured, run })
      series.former = undefined
      for (const watch of [series.middle, series.slow, series.failed]) watch.accept(unseen)
    }
    if (provider) for (const family of this.#families.values()) family.accept(unseen)
  }
}

const pastOf = ({ nights }: Series): Sighting['past'] => (nights > 0 ? 'history' : 'baselines')

/** The attempts at a figure of which none gave a sample, if the run counts them. */
function failuresOf(provider: ProviderRun, earlier: Measured): Pick<Metric, 'attempts' | 'failures'> | undefined {
  const { attempts = 0, failures = 0 } =
    provider.metrics.find(({ id }) => id === earlier.metric.id) ?? gapFor(provider, earlier) ?? {}
  return failures > 0 && attempts >= failures ? { attempts, failures } : undefined
}
