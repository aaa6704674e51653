import { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import type { Created, CreateRequest, Size } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { created, discard } from '../kit/creation.ts'
import { poll } from '../kit/poll.ts'
import type { Rest } from '../kit/rest.ts'
import { hasLabels } from '../labels.ts'
import { pathOf, SANDBOXES, type SandboxRecord, sandboxSchema } from './api.ts'

const DEFAULT_IMAGE = 'runcloud/agent-base'
/** run.cloud's own default, 0.125 vCPU and 128 MiB, cannot run the trials. */
export const DEFAULT_SIZE: Size = { vcpus: 2, memoryMiB: 4096 }
/** Any other state, known or not, may still lead to `running`. */
const DEAD_ENDS = ['paused', 'stopped', 'interrupted', 'archived', 'failed', 'destroying', 'destroyed']

/** Never 0, which means no limit. */
const lifetimeSeconds = (ttlMs: number): number => Math.max(Math.ceil(ttlMs / 1000), 1)

function isRunning(sandbox: SandboxRecord): boolean {
  const { id, state, last_error: reason } = sandbox
  if (!DEAD_ENDS.includes(state)) return state === 'running'
  const message = `sandbox ${id} is ${state} and did not start: ${reason || 'no reason given'}`
  throw new ProviderError(/capacity/i.test(reason ?? '') ? 'capacity' : 'other', message, { transient: true })
}

async function untilRunning(api: Rest, first: SandboxRecord, signal: AbortSignal): Promise<SandboxRecord> {
  if (isRunning(first)) return first
  return poll(signal, async () => {
    const sandbox = await api.call(`GET ${pathOf(first.id)}`, { reply: sandboxSchema, signal }).catch((error) => {
      signal.throwIfAborted()
      // The sandbox exists, so a refused read must not pass for a refused create.
      throw new ProviderError('other', `sandbox ${first.id} could not be watched as it started: ${messageOf(error)}`, {
        transient: true,
      })
    })
    return isRunning(sandbox) && sandbox
  })
}

/** Tags and `onTimeout` are not in the vendor's Go client, so they count only once the record shows them. */
function differences(
  sandbox: SandboxRecord,
  { labels, size = DEFAULT_SIZE, ttlMs }: CreateRequest,
  region: string | undefined,
): Record<string, string> {
  const found: Record<string, string> = {}
  const compare = (part: string, asked: string | number | undefined, given: unknown, unit = ''): void => {
    if (asked === undefined || (given ?? asked) === asked) return
    found[part] = `asked for ${asked}${unit}, and run.cloud set ${given}${unit}`
  }
  compare('vcpus', Math.round(size.vcpus * 1000), sandbox.milli_cpu, ' millicores')
  compare('memoryMiB', size.memoryMiB, sandbox.mem_mb, ' MiB')
  compare('diskGiB', size.diskGiB, sandbox.disk_mb && sandbox.disk_mb / 1024, ' GiB')
  compare('region', region, sandbox.region)
  compare('lifetime', lifetimeSeconds(ttlMs), sandbox.timeout_seconds, ' s')
  compare('idlePause', 0, sandbox.idle_pause_seconds, ' s')
  if (sandbox.on_timeout !== 'destroy') found.expiry = 'run.cloud did not confirm that it destroys rather than pauses'
  if (!hasLabels(sandbox.tags ?? {}, labels)) found.labels = 'run.cloud did not confirm the tags that a sweep goes by'
  return found
}

export async function create(api: Rest, request: CreateRequest, region: string | undefined): Promise<Created> {
  const { name, labels, size = DEFAULT_SIZE, image = DEFAULT_IMAGE, ttlMs, signal } = request
  if (request.from) throw new ProviderError('other', 'restoring a run.cloud snapshot is not supported')
  if (!request.network) throw new ProviderError('other', 'run.cloud has no known way to turn the network off')
  const first = await api.call(`POST ${SANDBOXES}`, {
    reply: sandboxSchema,
    signal,
    headers: { 'idempotency-key': name },
    body: {
      name,
      image,
      region,
      tags: labels,
      cpu: size.vcpus,
      memory: size.memoryMiB,
      disk: size.diskGiB && Math.ceil(size.diskGiB),
      timeoutSeconds: lifetimeSeconds(ttlMs),
      // By default expiry only pauses, and a sandbox that looks idle is paused under its background work.
      onTimeout: 'destroy',
      idlePauseSeconds: 0,
    },
  })
  try {
    const notApplied = differences(await untilRunning(api, first, signal), request, region)
    return created(first.id, notApplied)
  } catch (error) {
    await discard((own) => api.find(`DELETE ${pathOf(first.id)}`, { reply: z.unknown(), signal: own }))
    throw error
  }
}
