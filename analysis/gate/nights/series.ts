import type { RunDocument } from '../../run-document.ts'
import { median } from '../../statistics.ts'
import { worseBy } from '../change.ts'
import type { Measured } from '../pairing.ts'
import type { Policy } from '../rules.ts'
import { LevelWatch } from './level.ts'
import type { Reading } from './reading.ts'
import { ShareWatch } from './share.ts'
import { keepLast } from './spell.ts'
import { Spread } from './spread.ts'

/** What is assumed of the error of one sandbox, which cannot show its own. */
const ONE_SANDBOX = 0.1
const ERROR_NIGHTS = 7
/** Nights cannot be steadier than their sandboxes allow, however lucky a few were. The median error understates that. */
const LEAST_ERRORS = 1.2

/** The series that a metric had before something about it changed. */
export interface Former {
  measured: Measured
  level: number
  /** It was in a loss that nobody had accepted. */
  red: boolean
  /** What changed. */
  reason: string
  since: RunDocument
}

/** The nights of one metric on one provider that can be compared with each other. */
export class Series {
  readonly policy: Policy
  readonly middle: LevelWatch
  readonly slow = new ShareWatch()
  readonly failed = new ShareWatch()
  readonly baselines: (Measured & { run: RunDocument })[] = []
  /** How many of its nights are not baselines. */
  nights = 0
  latest: Measured
  /** Until the new series is accepted. */
  former: Former | undefined
  /** The digest of its bench file, and the runs in which that was another than in the run before. */
  digest: string | undefined
  readonly edits = new Set<RunDocument>()
  readonly #spread = new Spread()
  readonly #errors: number[] = []
  #value: number | undefined

  constructor(measured: Measured, policy: Policy) {
    this.latest = measured
    this.policy = policy
    this.middle = new LevelWatch(measured.metric.better, policy)
  }

  /** How much worse a reading is than the one before. */
  moveTo({ value }: Reading): number | undefined {
    return this.#value === undefined ? undefined : worseBy(value, this.#value, this.latest.metric.better)
  }

  /** The spread of that kind of figure, on so many sandboxes. */
  assumedSpread({ error, sandboxes }: Reading): number {
    return Math.hypot(this.policy.drift / Math.SQRT2, sandboxes > 1 ? median([...this.#errors, error]) : ONE_SANDBOX)
  }

  spread(reading: Reading): number {
    return Math.max(
      this.#spread.given(this.assumedSpread(reading)),
      LEAST_ERRORS * median([...this.#errors, reading.error]),
    )
  }

  learn(reading: Reading): void {
    const move = this.moveTo(reading)
    if (move !== undefined) this.#spread.add(move)
    keepLast(this.#errors, ERROR_NIGHTS, reading.error)
    this.#value = reading.value
  }
}
