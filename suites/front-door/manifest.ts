import type { Suite } from '../manifest.ts'
import { type Scan, scanSchema } from './document.ts'
import { type FrontDoorSettings, frontDoorSchema, resolveFrontDoor } from './options.ts'

declare module '../manifest.ts' {
  interface SuiteOptions {
    frontDoor?: Partial<FrontDoorSettings>
  }
  interface SuiteSettings {
    frontDoor: FrontDoorSettings
  }
}

declare module '../../analysis/run-document.ts' {
  interface Findings {
    frontDoor?: Scan
  }
}

export const frontDoor: Suite<'front-door'> = {
  name: 'front-door',
  order: 50,
  profiles: ['full'],
  plan: () => ({ sandboxes: 0 }),
  keyless: true,
  options: {
    shape: { frontDoor: frontDoorSchema.optional() },
    resolve: (given, { providers }) => ({ frontDoor: resolveFrontDoor(given.frontDoor ?? {}, providers) }),
  },
  metrics: [
    {
      id: 'front-door.score',
      title: 'Front Door Score',
      meaning: "How much an agent can discover at the provider's site, docs and API, out of 100.",
    },
  ],
  findings: { field: 'frontDoor', schema: scanSchema, standalone: true },
  report: () => import('./report/index.ts'),
  commands: [
    {
      name: 'scan',
      description: 'score what an AI agent can discover at a site; needs no config and no key',
      arguments: [['<url>']],
      flags: [
        ['--docs <url>', "the root of the product's documentation (default: the site)"],
        ['--api <url>', "the API's base"],
        ['--oauth', 'the API takes OAuth tokens, so the OAuth checks apply'],
        ['--minimum <score>', 'fail below this score, from 0 to 100'],
        ['--json', 'print the scan, with its evidence, as JSON'],
      ],
      load: () => import('./command.ts'),
    },
  ],
}
