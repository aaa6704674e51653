import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { sh } from '../../../support/quoting.ts'
import type { Engine } from '../contract.ts'
import { runPasses } from '../passes.ts'
import { firstLine, readReport } from './cpu-guest.ts'
import { PYTHON_MIX } from './pybench-program.ts'

const ID = 'pts.python-mix'
const LOOPS = 10
const SIZES = {
  quick: { iterations: 5000, rounds: 3, scheduled: 2 },
  full: { iterations: 300_000, rounds: 20, scheduled: 3 },
}

const reportSchema = z.object({ total: z.number(), milliseconds: z.number().positive() })

export const direct: Engine<'all'> = (_cases, profile) => ({
  metrics: [ID],
  tools: ['python3'],
  async measure(suiteSandbox) {
    const { iterations, rounds, scheduled } = SIZES[profile]
    await suiteSandbox.sandbox.writeFile('python-mix.py', PYTHON_MIX)
    const workload = {
      program: 'python-mix 1',
      version: await firstLine(suiteSandbox, 'python3 --version'),
      iterations,
      rounds,
    }
    return runPasses(suiteSandbox, {
      metrics: [{ id: ID, unit: 'ms', better: 'lower', workload }],
      scheduled,
      async pass() {
        // Seeds have equally many digits, so that every pass does the same work.
        const seed = randomInt(2e7, 3e7)
        const { stdout } = await suiteSandbox.run(sh`python3 python-mix.py ${iterations} ${rounds} ${seed}`, {
          env: { PYTHONHASHSEED: '0' },
        })
        const { total, milliseconds } = readReport('python-mix', reportSchema, stdout)
        const expected = LOOPS * rounds * (iterations * seed + (iterations * (iterations - 1)) / 2)
        if (total !== expected) throw new Error(`python-mix gave the sum ${total}, not ${expected}.`)
        return [milliseconds]
      },
    })
  },
})
