import { join } from 'node:path'
import { observations } from '../../analysis/observations.ts'
import { ascending, median, percentile } from '../../analysis/statistics.ts'
import { importRuns, splits, successive } from './hpc-runs.ts'
import { readNights, redNights, replay, runOfNight } from './nights.ts'

const folder = process.argv[2] ?? process.env.SANDBOX_BENCH_REFERENCE_DATA
if (!folder) throw new Error('Name a folder that holds computesdk/ and hpc-runs/: pnpm calibrate FOLDER')
const nights = readNights(join(folder, 'computesdk'))
const runs = importRuns(join(folder, 'hpc-runs'))
const percent = (share) => `${(100 * share).toFixed(1)}%`

console.log("ComputeSDK's nights, each judged by up to 14 before it")
for (const profile of ['quick', 'full']) {
  const { quiet, falseAlarms, tried, caught } = replay(nights, profile)
  const faults = Object.entries(caught).map(([fault, count]) => `${fault} ${percent(count / tried)}`)
  console.log(
    `  ${profile}: false alarms ${percent(falseAlarms.length / quiet)} of ${quiet} (${falseAlarms.join(', ')})`,
  )
  console.log(`    caught, of ${tried}: ${faults.join(', ')}`)
}

console.log('Red nights of 44, for E2B, Daytona, Modal and Vercel together')
for (const past of ['first night', 'history']) {
  for (const profile of ['quick', 'full']) {
    const red = redNights(nights, profile, past)
    console.log(`  against the ${past}, ${profile}: ${red.length} (${red.join(' ')})`)
  }
}

console.log("StarSling's runs as consecutive nights, with all their metrics")
for (const past of ['run before', 'history']) {
  const { gates, red } = successive(runs, past)
  console.log([`  against the ${past}: ${red.length} of ${gates} red`, ...red].join('\n    '))
}

console.log('Six sandboxes of one night against the other six')
for (const internet of [false, true]) {
  const { splits: count, falseAlarms, caught1_5, caught2 } = splits(runs, 100, internet)
  const figures = `red ${percent(falseAlarms)} of ${count}, 1.5x ${percent(caught1_5)}, 2x ${percent(caught2)}`
  console.log(`  ${internet ? 'with clone and install' : 'gated metrics'}: ${figures}`)
}

/** The size of change that two in three stay within, which is the standard deviation of a normal one. */
function drift(all, gap, belongs) {
  const changes = all.slice(gap).flatMap(({ providers }, index) =>
    providers.flatMap(({ id, metrics }) =>
      metrics.filter(belongs).flatMap((metric) => {
        const earlier = all[index].providers
          .find((each) => each.id === id)
          ?.metrics.find((each) => each.id === metric.id)
        return earlier ? Math.abs(Math.log(median(observations(metric)) / median(observations(earlier)))) : []
      }),
    ),
  )
  return percent(percentile(ascending(changes), 68))
}

console.log('Drift')
const starts = nights.map((night) => runOfNight(night, Object.keys(night.starts), 'full'))
console.log(`  starts: ${[1, 7, 30].map((gap) => `${drift(starts, gap, () => true)} in ${gap} days`).join(', ')}`)
const shared = ({ id }) => /fio|stream|hardlink|loopback/.test(id)
console.log(`  CPU: ${drift(runs, 1, (each) => !shared(each) && !each.internet)} from run to run`)
console.log(`  memory, disk and loopback: ${drift(runs, 1, shared)}`)
console.log(`  the internet's bandwidth: ${drift(runs, 1, ({ id }) => id.includes('wan'))}`)
