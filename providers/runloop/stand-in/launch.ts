import { z } from 'zod'
import type { Size } from '../../contract.ts'
import { PRESETS } from '../plans.ts'

const even = z.int().min(2).multipleOf(2)

const parameters = z
  .strictObject({
    resource_size_request: z.enum(['X_SMALL', 'SMALL', 'MEDIUM', 'CUSTOM_SIZE']).default('SMALL'),
    custom_cpu_cores: z.union([z.literal([0.5, 1]), even.max(16)]).optional(),
    custom_gb_memory: z.union([z.literal(1), even.max(64)]).optional(),
    custom_disk_size: even.max(64).optional(),
    keep_alive_time_seconds: z.int().positive().max(172_800).default(3600),
    architecture: z.enum(['x86_64', 'arm64']).optional(),
    network_policy_id: z.string().optional(),
    user_parameters: z.strictObject({ uid: z.int().nonnegative(), username: z.string() }).optional(),
  })
  .refine(
    ({ resource_size_request: name, custom_cpu_cores: cores, custom_gb_memory: memory }) =>
      name === 'CUSTOM_SIZE' ? cores && memory && memory >= 2 * cores && memory <= 8 * cores : !cores && !memory,
    'A custom size needs CUSTOM_SIZE, cores and memory, in a ratio from 1:2 to 1:8',
  )

/** The body of a create. */
export const launchSchema = z
  .strictObject({
    name: z.string().optional(),
    metadata: z.record(z.string(), z.string()).default({}),
    blueprint_id: z.string().optional(),
    blueprint_name: z.string().optional(),
    snapshot_id: z.string().optional(),
    launch_parameters: parameters.prefault({}),
  })
  .refine(
    (body) => [body.blueprint_id, body.blueprint_name, body.snapshot_id].filter(Boolean).length <= 1,
    'Only one of snapshot_id, blueprint_id and blueprint_name may be given',
  )

export type Launch = z.infer<typeof launchSchema>

export function sizeOf({ launch_parameters: given }: Launch): Size {
  if (given.resource_size_request !== 'CUSTOM_SIZE') return PRESETS[given.resource_size_request]
  const { custom_cpu_cores: vcpus = 0, custom_gb_memory: memory = 0, custom_disk_size: diskGiB } = given
  return { vcpus, memoryMiB: memory * 1024, diskGiB }
}
