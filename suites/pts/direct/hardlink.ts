import type { Engine } from '../contract.ts'
import { runPasses } from '../passes.ts'
import { readHardlink } from './hardlink-report.ts'
import { versionOf } from './io-version.ts'

const ID = 'pts.hardlink'
const FULL = '--link 1 --metrics-brief --no-rand-seed -t 30'
/** One bogo op is a batch of thousands of links. */
const ARGUMENTS = { quick: `${FULL} --link-ops 1`, full: FULL }
const QUICK_MS = 1500

export const direct: Engine<'all'> = (_cases, profile) => ({
  metrics: [ID],
  tools: ['stress-ng'],
  async measure(suiteSandbox) {
    const workload = {
      tool: 'stress-ng',
      version: await versionOf(suiteSandbox, 'stress-ng'),
      arguments: ARGUMENTS[profile],
    }
    return runPasses(suiteSandbox, {
      scheduled: 2,
      quickMs: QUICK_MS,
      metrics: [{ id: ID, unit: 'bogo ops/s', better: 'higher', workload }],
      async pass() {
        // Which stream has the report depends on the version.
        const { stdout, stderr } = await suiteSandbox.run(`stress-ng ${workload.arguments}`)
        return [readHardlink(`${stdout}\n${stderr}`)]
      },
    })
  },
})
