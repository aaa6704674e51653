import { z } from 'zod'
import { ProviderError } from '../errors.ts'
import { saysMissing } from '../kit/not-found.ts'
import { errorText, type Rest, rest } from '../kit/rest.ts'
import type { Access } from './access.ts'

export const SANDBOXES = '/run-cloud/sandboxes'

export const pathOf = (id: string): string => `${SANDBOXES}/${encodeURIComponent(id)}`

export const sandboxSchema = z.object({
  id: z.string().min(1),
  /** The set of states is open-ended. */
  state: z.string().min(1),
  tags: z.record(z.string(), z.string()).nullish(),
  region: z.string().nullish(),
  milli_cpu: z.number().nullish(),
  mem_mb: z.number().nullish(),
  disk_mb: z.number().nullish(),
  timeout_seconds: z.number().nullish(),
  on_timeout: z.string().nullish(),
  idle_pause_seconds: z.number().nullish(),
  last_error: z.string().nullish(),
})

export type SandboxRecord = z.infer<typeof sandboxSchema>

/** `destroying` is not gone: it can turn back into `running`. */
export const isGone = ({ state }: SandboxRecord): boolean => state === 'destroyed'

export function openApi({ base, key }: Access): Rest {
  return rest({
    base,
    headers: { authorization: `Bearer ${key}` },
    isNotFound: (body) => saysMissing(`${Object(body).code} ${errorText(body)}`, 'sandbox'),
    // The code is at the top of the body or inside `error`.
    failure: (status, body, options) =>
      status === 409 && JSON.stringify(body ?? '').includes('sandbox_capacity_unavailable')
        ? new ProviderError('capacity', 'HTTP 409: no host has room for the sandbox', options)
        : undefined,
  })
}
