import { z } from 'zod'
import { defineProvider } from '../contract.ts'
import { problemsOf } from '../kit/access.ts'
import { requireAddon, requireHypervisor } from '../microsandbox/host.ts'
import { connectTo, PACKAGES, TRAITS } from '../microsandbox/provider.ts'

export default defineProvider({
  packages: PACKAGES,
  options: z.strictObject({}),
  traits: { ...TRAITS, sharesHost: true },
  check: () =>
    problemsOf(() => {
      requireHypervisor()
      requireAddon()
    }),
  connect: () => connectTo('local'),
})
