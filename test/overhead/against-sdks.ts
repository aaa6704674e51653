import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { median } from '../../analysis/statistics.ts'
import { loadProvider } from '../../providers/load.ts'
import { startStandIn } from '../../rehearsal/start.ts'
import { nodeAsync, project } from './projects.ts'

const VENDORS = { e2b: 'E2B', daytona: 'Daytona', vercel: 'Vercel', modal: 'Modal' }
/** Added to every request of both sides, as a nearby region would. */
const LATENCY_MS = 20
const ROUNDS = 5
const SAMPLES = 12
const FILE = { path: '/tmp/overhead/file', bytes: 4 * 2 ** 20 }

const FILE_BENCH = `import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest-sandbox-bench'
test('moves a file', async ({ sandbox, record }) => {
  const [path, data] = ['${FILE.path}', randomBytes(${FILE.bytes})]
  await sandbox.prove()
  for (let count = 0; count < ${SAMPLES}; count++) {
    record('file.began', Date.now(), { unit: 'ms', better: 'lower' })
    const read = await record.time('file.moved', () => sandbox.writeFile(path, data).then(() => sandbox.readFile(path)))
    expect(data.equals(read)).toBe(true)
  }
})`

/** Each of these gives one run's spans. `arrivals` is the stand-in's log of that run. */
const OURS = {
  start(providers) {
    const p = project({ providers, options: { suites: ['lifecycle'], replicates: SAMPLES } })
    return async (env, arrivals) => {
      await p.runAsync(['sequential'], env)
      const creates = arrivals.filter(({ operation }) => operation === 'create')
      return p.samples('lifecycle.sequential.tti').map((ms, index) => ({ at: creates[index].at, ms }))
    }
  },
  file(providers) {
    const p = project({ providers, bench: FILE_BENCH, options: { replicates: 1 } })
    return async (env) => {
      await p.runAsync([], env)
      const began = p.samples('file.began')
      return p.samples('file.moved').map((ms, index) => ({ at: began[index], ms }))
    }
  },
}

function bareSdk(vendor, mode) {
  const args = [join(import.meta.dirname, 'bare-sdk.ts'), JSON.stringify({ vendor, mode, count: SAMPLES, ...FILE })]
  return async (env) => JSON.parse(await nodeAsync(args, { env }))
}

/** One side's spans on a fresh stand-in, which enforces no plan, each with the number of requests that arrived in it. */
async function onStandIn(vendor, side) {
  const { definition } = await loadProvider({ name: vendor, kind: vendor, options: {} }, '')
  const standIn = await startStandIn((await definition.standIn()).default)
  const arrivals = []
  standIn.faults.onRequest = (operation) => {
    arrivals.push({ operation, at: Date.now() })
    return sleep(LATENCY_MS)
  }
  const env = { ...standIn.env, NODE_OPTIONS: `--import=${join(import.meta.dirname, 'loopback.ts')}` }
  const spans = await side(env, arrivals).finally(standIn.close)
  return spans.map(({ at, ms }) => {
    // The last request arrives a whole latency before its span ends, so half of one allows for the two clocks.
    const from = at - LATENCY_MS / 2
    return { ms, requests: arrivals.filter((each) => each.at >= from && each.at < from + ms).length }
  })
}

async function againstSdk(vendor, mode) {
  const sides = [OURS[mode](`p.${vendor}({ quota: { rates: [] } })`), bareSdk(vendor, mode)]
  const spans = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, side] of sides.entries()) spans[index].push(...(await onStandIn(vendor, side)))
  }
  const medians = (key) => spans.map((all) => median(all.map((span) => span[key])))
  return [...medians('ms'), medians('requests')]
}

export const SDK_ROWS = Object.entries({ start: 'time to interactive', file: 'file transfer' }).flatMap(
  ([mode, what]) =>
    Object.entries(VENDORS).map(([vendor, name]) => [
      `${name} ${what}, against its SDK`,
      'ms',
      1.05,
      () => againstSdk(vendor, mode),
    ]),
)
