import { tailOfT } from '../distributions.ts'
import { mean, variance } from '../statistics.ts'

/** One metric's observations, a value for each sandbox, in each baseline run and in the current one. */
export interface Series {
  before: number[][]
  now: number[]
}

/** A variance, and the degrees of freedom behind it. */
interface Term {
  variance: number
  df: number
}

/** How far the current run lies from the baseline, and how far chance alone would put it. */
export interface Shift {
  /** On logarithms, unless a value is not positive. */
  logarithmic: boolean
  /** The centres, in the metric's unit. */
  baseline: number
  current: number
  difference: number
  /** The standard error from sampling sandboxes, and with day-to-day drift added. */
  samplingError: number
  error: number
  df: number
  samplingDf: number
}

/** Real drift has heavy tails, as a t distribution of so few degrees of freedom has. */
const ASSUMED_DRIFT_DF = 10

/** How many runs' worth of weight the drift of a provider's other metrics has, in the estimate for one. */
const SHARED_DRIFT_DF = 3

const isPositive = ({ before, now }: Series): boolean => [...before.flat(), ...now].every((value) => value > 0)

function scaled(series: Series): Series {
  return isPositive(series)
    ? { before: series.before.map((run) => run.map(Math.log)), now: series.now.map(Math.log) }
    : series
}

/** The variance between the sandboxes of a run, pooled over the runs. */
function within(runs: number[][]): Term {
  const usable = runs.filter((run) => run.length > 1)
  const df = usable.reduce((sum, run) => sum + run.length - 1, 0)
  return { variance: usable.reduce((sum, run) => sum + variance(run) * (run.length - 1), 0) / (df || 1), df }
}

/** The variance between baseline runs that their sandboxes do not explain. It may be negative by chance. */
function excess({ before }: Series): number {
  return variance(before.map(mean)) - within(before).variance * mean(before.map((run) => 1 / run.length))
}

/** A provider's typical drift, on logarithms. A few runs say little about one metric, and more about all of them. */
export function sharedDrift(all: Series[]): number {
  const known = all.filter((series) => series.before.length > 1 && isPositive(series)).map(scaled)
  return known.length > 0 ? Math.max(mean(known.map(excess)), 0) : 0
}

function drift(series: Series, shared: number | undefined): Term {
  const df = series.before.length - 1
  if (df === 0) return { variance: 0, df: 1 }
  const own = Math.max(excess(series), 0)
  if (shared === undefined) return { variance: own, df }
  return { variance: (df * own + SHARED_DRIFT_DF * shared) / (df + SHARED_DRIFT_DF), df: df + SHARED_DRIFT_DF }
}

/**
 * Student's t on the sandboxes, with a random effect for the run. With one baseline and as many sandboxes on each
 * side, that is the ordinary two-sample test; with unequal counts it is Welch's. Needs two observations a side.
 * `assumed` is the least variance that drift is taken to add, on logarithms.
 */
export function shiftOf(given: Series, shared?: number, assumed = 0): Shift {
  const logarithmic = isPositive(given)
  const series = scaled(given)
  const { before, now } = series
  const current = within([now])
  const past = within(before).df > 0 ? within(before) : current
  const terms: Term[] = [
    { variance: current.variance / now.length, df: current.df },
    { variance: (past.variance * mean(before.map((run) => 1 / run.length))) / before.length, df: past.df },
  ]
  const sampling = terms.reduce((sum, term) => sum + term.variance, 0)
  const balanced = before.length === 1 && before[0]?.length === now.length
  const { variance: between, df: betweenDf } = drift(series, logarithmic ? shared : undefined)
  const seen = between * (1 + 1 / before.length)
  const least = logarithmic ? assumed * (0.5 + 0.5 / before.length) : 0
  terms.push(seen >= least ? { variance: seen, df: betweenDf } : { variance: least, df: ASSUMED_DRIFT_DF })
  const samplingDf = balanced
    ? current.df + past.df
    : sampling ** 2 / terms.slice(0, 2).reduce((sum, term) => sum + term.variance ** 2 / term.df, 0)
  const total = terms.reduce((sum, term) => sum + term.variance, 0)
  const satterthwaite = total ** 2 / terms.reduce((sum, term) => sum + term.variance ** 2 / term.df, 0)

  const [from, to] = [mean(before.map(mean)), mean(now)]
  return {
    logarithmic,
    baseline: logarithmic ? Math.exp(from) : from,
    current: logarithmic ? Math.exp(to) : to,
    difference: to - from,
    samplingError: Math.sqrt(sampling),
    error: Math.sqrt(total),
    df: (balanced && least === 0) || !Number.isFinite(satterthwaite) ? current.df + past.df : satterthwaite,
    samplingDf: Number.isFinite(samplingDf) ? samplingDf : current.df + past.df,
  }
}

/** The chance of a shift this large, in its own direction, when nothing has changed. */
export function chanceOf({ difference, error, df }: Shift): number {
  return Math.abs(difference) < 1e-12 ? 0.5 : tailOfT(Math.abs(difference) / error, df)
}

/** The size of a doubling, on the shift's scale. */
export function doubling({ logarithmic, baseline }: Shift): number {
  return logarithmic ? Math.LN2 : Math.abs(baseline)
}

const MOST_SANDBOXES = 1000

/** The sandboxes a side that would make a shift of this size significant; `undefined` if drift alone forbids it. */
export function sandboxesNeeded(shift: Shift, have: number, size: number, alpha: number): number | undefined {
  const driftVariance = shift.error ** 2 - shift.samplingError ** 2
  for (let count = have + 1; count <= MOST_SANDBOXES; count = Math.ceil(count * 1.1)) {
    const error = Math.sqrt(driftVariance + (shift.samplingError ** 2 * have) / count)
    if (tailOfT(size / error, (shift.df * (count - 1)) / (have - 1)) <= alpha) return count
  }
  return undefined
}
