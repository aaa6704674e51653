import { z } from 'zod'
import type { Size } from '../providers/contract.ts'
import type { ProviderEntry, Sizing } from '../providers/entry.ts'
import { COMMON_SIZE } from '../providers/quota.ts'
import { sizeSchema } from '../providers/size.ts'
import { fromVariable } from '../support/variables.ts'
import { SANDBOX_COUNT } from './count-limits.ts'
import type { Profile } from './profile.ts'

const count = z.int().positive()

export const sizingShape = {
  size: sizeSchema.optional(),
  image: z.string().min(1).optional(),
  replicates: SANDBOX_COUNT.optional(),
  burst: SANDBOX_COUNT.optional(),
  maxConcurrent: count.optional(),
}

type Resolved = Sizing & {
  /** For work that uses the machine, where the user has set no size. */
  workSize?: Size
  burst: number
  maxConcurrent: number
}

const PROFILES: Record<Profile, Resolved> = {
  quick: { burst: 5, maxConcurrent: 10, workSize: COMMON_SIZE },
  full: { burst: 100, maxConcurrent: 100, workSize: { vcpus: 4, memoryMiB: 8192, diskGiB: 40 } },
}

const countText = z
  .string()
  .regex(/^[1-9]\d*$/, 'Expected a whole number from 1 up')
  .transform(Number)

const sizeText = z
  .string()
  .regex(/^[\d.]+x\d+(x[\d.]+)?$/, 'Expected vCPUs x memory in MiB, and optionally x disk in GiB, such as 4x8192x40')
  .transform((value) => {
    const [vcpus = 0, memoryMiB = 0, diskGiB] = value.split('x').map(Number)
    return { vcpus, memoryMiB, ...(diskGiB !== undefined && { diskGiB }) }
  })
  .pipe(sizeSchema)

export const SIZING_VARIABLES = ['SIZE', 'IMAGE', 'REPLICATES', 'BURST', 'MAX_CONCURRENT']

/** A provider's name in its own variables. */
export const prefixOf = ({ name }: ProviderEntry): string => name.toUpperCase().replace(/\W/g, '_')

/** In order: the provider's own variable, the general variable, the entry, the plugin's option, the profile. */
export function sizingFor(entry: ProviderEntry, options: Sizing & { profile: Profile }): Resolved {
  const own = prefixOf(entry)
  const pick = <Key extends keyof Sizing>(key: Key, variable: string, schema: z.ZodType<Sizing[Key]>): Sizing[Key] =>
    fromVariable(`${own}_${variable}`, schema) ?? fromVariable(variable, schema) ?? entry[key] ?? options[key]
  const profile = PROFILES[options.profile]
  const burst = pick('burst', 'BURST', countText.pipe(SANDBOX_COUNT)) ?? profile.burst
  const maxConcurrent = pick('maxConcurrent', 'MAX_CONCURRENT', countText) ?? Math.max(burst, profile.maxConcurrent)
  return {
    size: pick('size', 'SIZE', sizeText),
    workSize: profile.workSize,
    image: pick('image', 'IMAGE', z.string()),
    replicates: pick('replicates', 'REPLICATES', countText.pipe(SANDBOX_COUNT)),
    burst: Math.min(burst, maxConcurrent),
    maxConcurrent,
  }
}
