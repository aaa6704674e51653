import jStat from 'jstat'

/** Past this the t distribution is the normal one, and jStat's series loses accuracy. */
const MOST_DF = 1000

/** The chance that Student's t exceeds the value. */
export function tailOfT(t: number, df: number): number {
  if (!Number.isFinite(t)) return t > 0 ? 0 : 1
  return t === 0 ? 0.5 : jStat.studentt.cdf(-t, Math.min(df, MOST_DF))
}

/** The value that Student's t exceeds with this chance. */
export function criticalT(tail: number, df: number): number {
  return -jStat.studentt.inv(tail, Math.min(df, MOST_DF))
}

export interface Tally {
  attempts: number
  failures: number
}

/** Fisher's exact test, one-sided: the chance of this many failures or more in `now`, if the rate has not changed. */
export function chanceOfFailures(before: Tally, now: Tally): number {
  const failures = before.failures + now.failures
  let chance = 0
  for (let here = now.failures; here <= Math.min(failures, now.attempts); here++) {
    const ways = jStat.combinationln(now.attempts, here) + jStat.combinationln(before.attempts, failures - here)
    chance += Math.exp(ways - jStat.combinationln(before.attempts + now.attempts, failures))
  }
  return Math.min(chance, 1)
}

/** The binomial chance of this many events or more. */
export function chanceOfAtLeast(events: number, trials: number, rate: number): number {
  return events <= 0 ? 1 : jStat.ibeta(rate, events, trials - events + 1)
}
