import type { RunDocument } from '../../run-document.ts'
import { median } from '../../statistics.ts'
import { BEYOND_DOUBT, GROSS, GROSS_FOR_ONE, worseBy } from '../change.ts'
import type { Evidence, LevelFinding } from './level.ts'
import type { Reading, Share } from './reading.ts'
import type { Series } from './series.ts'
import { type ShareFinding, ShareWatch, sumOf } from './share.ts'
import { Spread } from './spread.ts'

/** One series on one night. */
export interface Member {
  series: Series
  /** Absent if every attempt failed. */
  reading?: Reading
  failed: Share
}

export interface Findings {
  /** `detectable` is about the smallest change that two nights would show. */
  middle?: LevelFinding & { detectable: number }
  tail?: ShareFinding
  failures?: ShareFinding
}

export interface Standards {
  /** The number of standard errors that makes evidence. */
  critical: number
  /** The worst that one of the provider's sandboxes has lately been, against the others of its night. */
  stall: number
}

interface Weighed extends Evidence {
  member: Member
  reading: Reading
  move: number
}

/** One night has heavier tails than a spread allows for, so it needs this much more evidence than several. */
const ONE_NIGHT = 1.2
/** With a history, one sandbox is gross from here, unless the provider's sandboxes are known to stall. */
const GROSS_FOR_ONE_WITH_HISTORY = Math.log(3)
const OUTAGE = 0.25

/** Weighted by precision. No member counts as far from the median one, so that it takes most of them to move it. */
function pooledOf(all: Weighed[], pick: (each: Weighed) => number): number {
  const middle = median(all.map(pick))
  let [sum, weights] = [0, 0]
  for (const each of all) {
    sum += Math.min(Math.max(pick(each), middle - each.spread), middle + each.spread) / each.spread ** 2
    weights += 1 / each.spread ** 2
  }
  return sum / weights
}

function isGross(
  { size, spread, reading, member }: Weighed,
  pooled: Evidence | undefined,
  standards: Standards,
): boolean {
  if (size >= BEYOND_DOUBT) return true
  const stands = (evidence: Evidence): boolean => evidence.size >= ONE_NIGHT * standards.critical * evidence.spread
  if (reading.sandboxes === 1) {
    const least = member.series.nights > 2 ? GROSS_FOR_ONE_WITH_HISTORY : GROSS_FOR_ONE
    return size >= Math.max(least, standards.stall) && stands({ size, spread })
  }
  if (size < GROSS) return false
  return (
    stands({ size, spread: Math.max(spread, reading.error) }) ||
    (pooled !== undefined && pooled.size >= GROSS && stands(pooled))
  )
}

const stronger = (own: ShareFinding | undefined, pooled: ShareFinding | undefined): ShareFinding | undefined =>
  own?.verdict === 'regressed' || (own && pooled?.verdict !== 'regressed') ? own : pooled

/** Related metrics of one provider, such as the start times of its three modes. Each lends the others its evidence. */
export class Family {
  readonly #spread = new Spread()
  readonly #slow = new ShareWatch()
  readonly #failed = new ShareWatch()

  step(run: RunDocument, members: Member[], standards: Standards): Map<Member, Findings> {
    const middles = this.#middles(run, members, standards)
    const together = members.length > 1 && members.every(({ series }) => series.policy.ownSandboxes)
    const troubled = members.filter(({ failed }) => failed.events > 1 && failed.events >= OUTAGE * failed.of)
    const outage = troubled.length > members.length / 2
    const slowOf = ({ reading }: Member): Share => reading?.slow ?? { events: 0, of: 0 }
    const slow = together ? this.#slow.step({ run, ...sumOf(members.map(slowOf)) }) : undefined
    const failed = together ? this.#failed.step({ run, ...sumOf(members.map((each) => each.failed)) }) : undefined
    const findingsOf = (member: Member): Findings => ({
      middle: middles.get(member),
      tail: stronger(member.series.slow.step({ run, ...slowOf(member) }), slowOf(member).events ? slow : undefined),
      failures: stronger(
        member.series.failed.step({ run, ...member.failed }, outage),
        member.failed.events ? failed : undefined,
      ),
    })
    return new Map(members.map((member) => [member, findingsOf(member)]))
  }

  accept(unseen: boolean): void {
    this.#slow.accept(unseen)
    this.#failed.accept(unseen)
  }

  #middles(run: RunDocument, members: Member[], standards: Standards): Map<Member, Findings['middle']> {
    const all = members.flatMap((member): Weighed[] => {
      const { series, reading } = member
      if (!reading) return []
      const size = worseBy(reading.value, series.middle.level ?? reading.value, series.latest.metric.better)
      return [{ member, reading, size, spread: series.spread(reading), move: series.moveTo(reading) ?? Number.NaN }]
    })
    const known = all.filter(({ move }) => !Number.isNaN(move))
    const pooled = known.length > 1 ? this.#pool(known) : undefined
    const { critical } = standards
    return new Map(
      all.map((each) => {
        const { member, reading, size, spread } = each
        const night = {
          run,
          value: reading.value,
          own: { size, spread },
          pooled,
          gross: isGross(each, pooled, standards),
        }
        const finding = member.series.middle.step(night, critical)
        member.series.learn(reading)
        return [
          member,
          { ...finding, detectable: (critical * Math.min(spread, pooled?.spread ?? spread)) / Math.SQRT2 },
        ]
      }),
    )
  }

  #pool(all: Weighed[]): Evidence {
    // Until the family's own moves say otherwise, its members are taken to share all their noise.
    const assumed = Math.min(...all.map(({ member, reading }) => member.series.assumedSpread(reading)))
    const evidence = { size: pooledOf(all, ({ size }) => size), spread: this.#spread.given(assumed) }
    this.#spread.add(pooledOf(all, ({ move }) => move))
    return evidence
  }
}
