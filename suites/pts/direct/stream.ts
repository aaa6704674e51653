import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { sh } from '../../../support/quoting.ts'
import type { Engine } from '../contract.ts'
import { runPasses } from '../passes.ts'
import { effectiveCpus, firstLine, readReport } from './cpu-guest.ts'
import { MEMORY_KERNELS } from './stream-program.ts'

/** How many arrays each kernel reads or writes. */
const ARRAYS = { copy: 2, scale: 2, add: 3, triad: 3 }
type Kernel = keyof typeof ARRAYS

const SIZES = {
  quick: { elements: 5_000_000, rounds: 3, scheduled: 2 },
  full: { elements: 150_000_000, rounds: 100, scheduled: 5 },
}

/** No `-march`, as native code can crash under gVisor. Without `-fno-builtin`, copy would measure libc's memmove. */
const FLAGS = ['-std=gnu99', '-O3', '-fno-builtin', '-pthread']

const reportSchema = z.object({
  last: z.number(),
  seconds: z.record(z.enum(['copy', 'scale', 'add', 'triad']), z.number().positive()),
})

export const direct: Engine<Kernel> = (cases, profile) => {
  const { elements, rounds, scheduled } = SIZES[profile]
  const idOf = (kernel: Kernel): string => `pts.memory-kernels.${kernel}`
  return {
    metrics: cases.map(idOf),
    tools: ['cc'],
    async measure(suiteSandbox) {
      await suiteSandbox.sandbox.writeFile('memory-kernels.c', MEMORY_KERNELS)
      await suiteSandbox.run(sh`cc ${FLAGS} -o memory-kernels memory-kernels.c`)
      const threads = await effectiveCpus(suiteSandbox)
      const compiler = await firstLine(suiteSandbox, 'cc --version')
      const workload = { program: 'memory-kernels 1', compiler, flags: FLAGS.join(' '), elements, rounds }
      return runPasses(suiteSandbox, {
        metrics: cases.map((each) => ({
          id: idOf(each),
          unit: 'MB/s',
          better: 'higher',
          workload,
          notes: { threads },
        })),
        scheduled,
        async pass() {
          const seed = randomInt(1, 1e9)
          const { stdout } = await suiteSandbox.run(sh`./memory-kernels ${elements} ${rounds} ${threads} ${seed}`)
          const { last, seconds } = readReport('memory-kernels', reportSchema, stdout)
          // Each round multiplies the first array by 15.
          const expected = (seed + ((elements - 1) % 1024)) * 15 ** rounds
          if (Math.abs(last / expected - 1) > 1e-11) throw new Error(`memory-kernels gave ${last}, not ${expected}.`)
          return cases.map((kernel) => (ARRAYS[kernel] * 8 * elements) / 1e6 / seconds[kernel])
        },
      })
    },
  }
}
