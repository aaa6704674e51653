import { hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fromHpc, hpcSchema } from '../../analysis/import/hpc.ts'
import { compare as ownCompare } from '../../analysis/index.ts'

/** The hpc-sandbox-benchmarks runs in a folder, oldest first. */
export function importRuns(folder) {
  return readdirSync(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .sort()
    .map((name) => fromHpc(hpcSchema.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')))))
}

const draw = (seed) => hash('sha256', seed, 'buffer').readUInt32BE()
const only = (run, provider, metrics) => ({ ...run, providers: [{ ...provider, environments: [], metrics }] })

/** Half of the sandboxes of each pipeline. A sandbox's tasks stay together, as they would in two real runs. */
function half(metric, seed, side, factor = 1) {
  const shuffled = metric.sandboxes
    .map((each) => ({ ...each, place: draw(`${seed} ${each.id}`) }))
    .sort((a, b) => a.place - b.place)
  const sandboxes = shuffled
    .slice(6 * side, 6 * side + 6)
    .map(({ id, samples }) => ({ id, samples: samples.map((value) => value * factor) }))
  return { ...metric, sandboxes, attempts: 6 }
}

/** Six of a night's twelve sandboxes as the baseline and six as the run, with one metric slowed. */
export function splits(runs, perProvider, internet, compare = ownCompare) {
  const tally = { splits: 0, 1: 0, 1.5: 0, 2: 0 }
  for (const run of runs) {
    for (const provider of run.providers) {
      const metrics = provider.metrics.filter(
        (metric) =>
          metric.id.startsWith('pipelines.') && metric.sandboxes.length === 12 && (internet || !metric.internet),
      )
      for (let number = 0; metrics.length > 0 && number < perProvider; number++) {
        const seed = `${run.runId} ${provider.id} ${number}`
        const slowed = metrics[draw(seed) % metrics.length]
        const baselines = [
          only(
            run,
            provider,
            metrics.map((metric) => half(metric, seed, 0)),
          ),
        ]
        tally.splits++
        for (const factor of [1, 1.5, 2]) {
          const current = only(
            run,
            provider,
            metrics.map((metric) => half(metric, seed, 1, metric === slowed ? factor : 1)),
          )
          const { failed, cells } = compare({ baselines, current, internet })
          tally[factor] +=
            factor === 1 ? failed : cells.find(({ metric }) => metric === slowed.id).verdict === 'regressed'
        }
      }
    }
  }
  return {
    splits: tally.splits,
    falseAlarms: tally[1] / tally.splits,
    caught1_5: tally[1.5] / tally.splits,
    caught2: tally[2] / tally.splits,
  }
}

/** Each provider of each run, with all its metrics, against the run before as a baseline or all before as a history. */
export function successive(runs, past, compare = ownCompare) {
  const tally = { gates: 0, red: [] }
  for (const [index, run] of runs.entries()) {
    for (const provider of run.providers) {
      const earlier = runs
        .slice(0, index)
        .map((each) => ({ ...each, providers: each.providers.filter(({ id }) => id === provider.id) }))
      if (!earlier.at(-1)?.providers.length) continue
      const against = past === 'history' ? { baselines: [], recent: earlier } : { baselines: earlier.slice(-1) }
      const { failed, cells, checks } = compare({ ...against, current: { ...run, providers: [provider] } })
      const bad = cells.filter(({ verdict, unaccepted }) => unaccepted || ['regressed', 'missing'].includes(verdict))
      const [{ metric, name, reason } = {}] = [...bad, ...checks]
      tally.gates++
      if (failed) tally.red.push(`${run.runId} ${provider.id} ${metric ?? name}: ${reason.slice(0, 60)}`)
    }
  }
  return tally
}
