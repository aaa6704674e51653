import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { addToHistory } from '../../run/history.ts'
import { readRun } from '../../run/stored-runs.ts'
import { nightOf, normals } from '../gate/runs.ts'
import { node, project, timed } from './projects.ts'

const REPO = join(import.meta.dirname, '../..')

/** Ten providers with every metric of a real quick run, and fresh noise in every sample. Returns the time of a report. */
export function reportOfHistory(nights) {
  const stored = join(REPO, 'test/data/history')
  const [real] = readRun(join(stored, readdirSync(stored)[0])).providers
  const normal = normals(1)
  const noisy = (metric) => {
    const weather = 0.05 * normal()
    const sandboxes = metric.sandboxes.map((each) => ({
      ...each,
      samples: each.samples.map((value) => value * Math.exp(weather + 0.1 * normal())),
    }))
    return { ...metric, sandboxes }
  }
  const { root } = project({})
  const folder = join(root, 'results/history')
  for (let day = 0; day < nights; day++) {
    const providers = Array.from({ length: 10 }, (_unused, index) => ({
      ...real,
      id: `p${index}`,
      metrics: real.metrics.map(noisy),
    }))
    addToHistory(nightOf(day, providers), folder)
  }
  const cli = (...args) => timed(() => node([join(REPO, 'dist/cli/index.js'), ...args], { cwd: root }))
  const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`
  const files = readdirSync(folder).map((name) => join(folder, name))
  const ms = cli('report', folder, '--out', 'report.html')
  const gateMs = cli('compare', files.at(-1), '--threshold', '1')
  const sizes = `${mib(files.reduce((sum, file) => sum + statSync(file).size, 0))} on disk, a page of ${mib(statSync(join(root, 'report.html')).size)}`
  console.error(`${nights} nights of ${real.metrics.length} metrics: ${sizes}, gated in ${Math.round(gateMs)} ms`)
  return ms
}
