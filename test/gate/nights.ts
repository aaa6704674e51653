import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { computeSdkSchema, fromComputeSdk } from '../../analysis/import/computesdk.ts'
import { compare as ownCompare } from '../../analysis/index.ts'
import { median } from '../../analysis/statistics.ts'

const MODES = ['sequential', 'staggered', 'burst']
const QUICK = { sequential: 10, staggered: 5, burst: 5 }
const RECENT = 14

/** ComputeSDK's nights, oldest first: each provider's starts in each mode, with `null` for one that failed. */
export function readNights(folder) {
  const read = (path) => computeSdkSchema.parse(JSON.parse(readFileSync(join(folder, path), 'utf8')))
  return globSync('*.json', { cwd: join(folder, 'sequential_tti') })
    .sort()
    .map((name) => {
      const files = MODES.map((mode) => read(`${mode}_tti/${name}`))
      const starts = {}
      for (const [index, { results }] of files.entries()) {
        for (const { provider, iterations } of results) {
          starts[provider] ??= {}
          starts[provider][MODES[index]] = iterations.map(({ ttiMs, error }) => (error ? null : ttiMs))
        }
      }
      return { timestamp: files[0].timestamp, starts }
    })
}

/** A night as a run of some providers. `fault` gets each start and its number in the night. */
export function runOfNight({ timestamp, starts }, providers, profile, fault = (ms) => ms) {
  const results = providers.flatMap((provider) => {
    let number = 0
    return MODES.map((mode) => {
      const taken = starts[provider][mode].slice(0, profile === 'quick' ? QUICK[mode] : undefined)
      const faulty = taken.map((ms, index) => ms && fault(ms, number + index + 1))
      number += taken.length
      return { provider, mode, iterations: faulty.map((ms) => (ms ? { ttiMs: ms } : { ttiMs: 0, error: 'failed' })) }
    })
  })
  return fromComputeSdk([{ timestamp, results }])[0]
}

const FAULTS = {
  '1.5x': (ms) => 1.5 * ms,
  '2x': (ms) => 2 * ms,
  'slow tenth': (ms, number) => (number % 10 ? ms : 10 * ms),
  'failed tenth': (ms, number) => (number % 10 ? ms : null),
}

const succeeded = (starts) => starts.filter((ms) => ms !== null)

function isQuiet(nights, index, provider) {
  if (index < 7 || index + 3 >= nights.length) return false
  return MODES.every((mode) => {
    const medians = (from, to) =>
      median(nights.slice(from, to).map(({ starts }) => median(succeeded(starts[provider][mode]))))
    const usual = medians(index - 5, index)
    return medians(index, index + 1) < 1.5 * usual && medians(index + 1, index + 4) < 1.1 * usual
  })
}

/** Judges each healthy night of each provider by the nights before it, and then with a fault in it and in the next. */
export function replay(all, profile, compare = ownCompare) {
  const score = {
    quiet: 0,
    falseAlarms: [],
    tried: 0,
    caught: Object.fromEntries(Object.keys(FAULTS).map((name) => [name, 0])),
  }
  for (const provider of new Set(all.flatMap(({ starts }) => Object.keys(starts)))) {
    const isHealthy = ({ starts }) =>
      MODES.every(
        (mode) =>
          starts[provider]?.[mode]?.length &&
          succeeded(starts[provider][mode]).length >= 0.8 * starts[provider][mode].length,
      )
    const nights = all.filter(isHealthy)
    const runs = nights.map((night) => runOfNight(night, [provider], profile))
    const isRed = (earlier, current) => compare({ baselines: [], recent: earlier.slice(-RECENT), current }).failed
    const red = runs.map((run, index) => isRed(runs.slice(0, index), run))
    for (const index of nights.keys()) {
      if (!isQuiet(nights, index, provider)) continue
      score.quiet++
      if (red[index] && !red[index - 1]) score.falseAlarms.push(`${provider} ${runs[index].startedAt.slice(0, 10)}`)
      if (red[index] || red[index + 1]) continue
      score.tried++
      for (const [name, fault] of Object.entries(FAULTS)) {
        const [first, second] = [index, index + 1].map((at) => runOfNight(nights[at], [provider], profile, fault))
        score.caught[name] += isRed(runs.slice(0, index), first) || isRed([...runs.slice(0, index), first], second)
      }
    }
  }
  return score
}

const FOUR = ['e2b', 'daytona', 'modal', 'vercel']

/** The dates of the 44 nights after the first on which four providers are red, against that night or their history. */
export function redNights(all, profile, past, compare = ownCompare) {
  const runs = all.slice(0, 45).map((night) => runOfNight(night, FOUR, profile))
  const against = (index) =>
    past === 'history' ? { baselines: [], recent: runs.slice(0, index) } : { baselines: [runs[0]] }
  return runs
    .filter((current, index) => index > 0 && compare({ ...against(index), current }).failed)
    .map(({ startedAt }) => startedAt.slice(5, 10))
}
