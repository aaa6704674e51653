import { z } from 'zod'
import type { Links } from '../../providers/contract.ts'
import { UsageError } from '../../support/usage-error.ts'
import { fromVariable } from '../../support/variables.ts'

export interface FrontDoorSettings {
  /** The score below which a provider's scan fails. Without it, a low score is only a finding. */
  minimum?: number
  /** Addresses to scan in place of a provider's own, by its name. */
  links: Record<string, Partial<Links>>
}

const url = z.url({ protocol: /^https?$/ })
const score = z.number().min(0).max(100)

export const frontDoorSchema = z.strictObject({
  minimum: score.optional(),
  links: z
    .record(z.string(), z.strictObject({ site: url, docs: url, api: url, oauth: z.boolean() }).partial())
    .optional(),
})

export function resolveFrontDoor(
  { minimum, links = {} }: Partial<FrontDoorSettings>,
  names: string[],
): FrontDoorSettings {
  const stray = Object.keys(links).find((name) => !names.includes(name))
  if (stray) throw new UsageError(`frontDoor.links: "${stray}" is no provider. Valid choices: ${names.join(', ')}.`)
  return { links, minimum: fromVariable('FRONT_DOOR_MINIMUM', z.coerce.number().pipe(score)) ?? minimum }
}
