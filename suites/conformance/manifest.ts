import type { Suite } from '../manifest.ts'

export const conformance: Suite<'conformance'> = {
  name: 'conformance',
  order: 70,
  profiles: [],
  asSold: () => true,
  diagnostic: true,
  plan: (file, { burst }) => ({ sandboxes: file === 'exec' ? 7 : 8 + burst }),
  commands: [
    {
      name: 'conformance',
      description: "check a provider against the contract, in about 20 of the provider's sandboxes",
      arguments: [['<provider>']],
      load: () => import('./command.ts'),
    },
  ],
}
