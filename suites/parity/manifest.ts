import { z } from 'zod'
import type { Suite } from '../manifest.ts'

declare module '../../analysis/run-document.ts' {
  interface Findings {
    surroundings?: Record<string, string>
  }
}

export const parity: Suite<'parity'> = {
  name: 'parity',
  order: 80,
  profiles: [],
  asSold: () => true,
  diagnostic: true,
  plan: () => ({ sandboxes: 1 }),
  findings: {
    field: 'surroundings',
    schema: z.record(z.string(), z.string()).describe('The user, shell, tools, disk and network.'),
  },
  commands: [
    {
      name: 'parity',
      description: 'run the same challenges on two providers, and list what differs',
      arguments: [['<first>'], ['<second>'], ['[files...]', 'default: the trials and your own bench files']],
      flags: [['--strict', 'fail on any difference, and not only on one of outcome']],
      load: () => import('./command.ts'),
    },
  ],
}
