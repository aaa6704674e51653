import { canonical } from '../../../analysis/canonical.ts'
import { digestOf } from './digest.ts'
import { type Observation, taxesOf } from './formula.ts'

const RESAMPLES = 2000
const MODULUS = 2_147_483_647

export interface Sample {
  provider: string
  /** The attempts at each trial, with the trials in one order for all providers. */
  trials: Observation[][]
}

/** Draws whole numbers below a limit, by the Park-Miller generator. */
function seeded(name: string): (limit: number) => number {
  let state = (digestOf(name) % (MODULUS - 1)) + 1
  return (limit) => {
    state = (state * 48_271) % MODULUS
    return Math.floor((state / MODULUS) * limit)
  }
}

/**
 * For each resample, every provider's Tax. All providers get the same draw of trials, since a hard trial is hard for all.
 * Attempts are sorted and each provider has its own generator, so the order of the input changes nothing.
 */
export function resampledTaxes(samples: readonly Sample[]): number[][] {
  const drawTrial = seeded('trials')
  const count = samples[0]?.trials.length ?? 0
  const providers = samples.map(({ provider, trials }) => ({
    draw: seeded(`provider ${provider}`),
    trials: trials.map((attempts) => attempts.toSorted((a, b) => (canonical(a) < canonical(b) ? -1 : 1))),
  }))
  return Array.from({ length: RESAMPLES }, () => {
    const picked = Array.from({ length: count }, () => drawTrial(count))
    return taxesOf(
      providers.map(({ draw, trials }) => {
        const drawn: Observation[] = []
        for (const index of picked) {
          const attempts = trials[index] as Observation[]
          for (let left = attempts.length; left > 0; left--) drawn.push(attempts[draw(attempts.length)] as Observation)
        }
        return drawn
      }),
    )
  })
}
