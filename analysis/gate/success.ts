import { chanceOfFailures, type Tally } from '../distributions.ts'
import type { Check } from '../run-document.ts'
import { LEAST_RISE } from './nights/share.ts'

export interface Rates {
  provider: string
  metric: string
  before: Tally
  now: Tally
}

const ALPHA = 0.025
/** A fall this large, of two failures or more, counts even among too few attempts to be significant. */
const STEEP_FALL = 0.25

const rate = ({ attempts, failures }: Tally): number => 1 - failures / attempts
const describe = ({ attempts, failures }: Tally): string => `${attempts - failures} of ${attempts}`

/** A failing check for each fall in success rate. Metrics that failed together count as one test. */
export function checkSuccessRates(all: Rates[]): Check[] {
  // A metric with no failure on either side cannot alarm, so it takes no share of the error rate.
  const eventful = all.filter(
    ({ before, now }) => before.attempts > 0 && now.attempts > 0 && before.failures + now.failures > 0,
  )
  const groups = [
    ...Map.groupBy(eventful, ({ provider, before, now }) => JSON.stringify([provider, before, now])).values(),
  ]
  return groups.flatMap((group): Check[] => {
    const { provider, metric, before, now } = group[0] as Rates
    const steep = before.failures === 0 && now.failures >= 2 && rate(now) <= 1 - STEEP_FALL
    const clear = rate(before) - rate(now) > LEAST_RISE && chanceOfFailures(before, now) <= ALPHA / groups.length
    if (!steep && !clear) return []
    const others = group.length > 1 ? `, as in ${group.length - 1} other metrics` : ''
    const reason = `fell from ${describe(before)} to ${describe(now)}${others}`
    return [{ name: `success rate: ${metric}`, provider, outcome: 'failed', reason }]
  })
}
