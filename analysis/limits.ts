import type { Measurement } from './evidence.ts'

export const MOST_SAMPLES_A_TEST = 10_000_000

/** A run document is one string, and Node's longest has 512 MiB. The rest is for verdicts and reasons. */
export const MOST_FIGURES_MIB = 400

/** Within this the sums, squares and ratios of any samples are finite, as JSON needs them to be. */
const LARGEST = 1e100

/** Why these cannot be samples, if they cannot. */
export function sampleProblem(samples: readonly unknown[]): string | undefined {
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index]
    if (typeof sample !== 'number' || !Number.isFinite(sample))
      return `a sample must be a finite number, not ${typeof sample} ${String(sample)}.`
    if (Math.abs(sample) > LARGEST || (sample !== 0 && Math.abs(sample) < 1 / LARGEST))
      return `a sample must be 0, or of a size from ${1 / LARGEST} to ${LARGEST}, not ${sample}.`
  }
  return undefined
}

const CHARACTERS = { sample: 20, sandbox: 100, metric: 2000 }

const lengthOf = (facts: object | undefined): number => (facts ? Buffer.byteLength(JSON.stringify(facts, null, 10)) : 0)

/** About how many MiB of run.json these take. */
export function storedMiB(measurements: readonly Measurement[]): number {
  let total = 0
  for (const { workload, sandboxes } of measurements) {
    total += CHARACTERS.metric + lengthOf(workload)
    for (const { id, samples, notes } of sandboxes)
      total += CHARACTERS.sandbox + id.length + CHARACTERS.sample * samples.length + lengthOf(notes)
  }
  return total / 2 ** 20
}
