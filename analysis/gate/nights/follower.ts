import type { Cell } from '../../run-document.ts'
import type { GateOptions } from '../rules.ts'
import { judgementOf } from './cells.ts'
import { Monitor, type Sighting } from './monitor.ts'
import type { Night } from './timeline.ts'

const idOf = ({ measured }: Sighting): string => measured.metric.id

/** Gives one provider's cells night after night, each with what became of its verdict since the night before. */
export class Follower {
  readonly #id: string
  readonly #monitor: Monitor
  #before: { sightings: Sighting[]; promoted: boolean } = { sightings: [], promoted: false }

  constructor(id: string, options: GateOptions) {
    this.#id = id
    this.#monitor = new Monitor(id, options)
  }

  /** The cells are put in words only if they are asked for. */
  step(night: Night): { sightings: Sighting[]; cells(): Cell[] } {
    const before = this.#before
    const sightings = this.#monitor.step(night)
    if (night.provider) this.#before = { sightings, promoted: night.promoted }
    const cells = (): Cell[] => {
      const earlier = new Map(before.sightings.map((each) => [idOf(each), each]))
      return sightings.flatMap((sighting): Cell[] => {
        const judgement = judgementOf(sighting)
        if (!judgement) return []
        const last = sighting.past === 'history' ? earlier.get(idOf(sighting)) : undefined
        const was = last && judgementOf(last)?.verdict
        const changed = was && was !== judgement.verdict
        const accepted = changed && before.promoted && (was === 'regressed' || was === 'suspect')
        return [
          {
            provider: this.#id,
            metric: idOf(sighting),
            ...judgement,
            ...(changed && { was }),
            ...(accepted && { accepted }),
          },
        ]
      })
    }
    return { sightings, cells }
  }
}
