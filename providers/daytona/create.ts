import type { Sandbox } from '@daytonaio/sdk'
import { messageOf } from '../../support/errors.ts'
import type { CreateRequest, Size } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { poll } from '../kit/poll.ts'
import { unexpectedReply } from '../kit/replies.ts'
import { CLASSES } from './base-snapshots.ts'
import type { Client } from './client.ts'
import { CHANGE_UNDER_WAY } from './errors.ts'
import type { DaytonaOptions } from './provider.ts'
import type { SandboxRecord } from './sdk-internals.ts'

/** Without its event socket the SDK looks once a second, so we look more often and tell it what we see. */
async function pollWhileDisconnected(client: Client, id: string, signal: AbortSignal): Promise<void> {
  let missed = false
  await poll(signal, async () => {
    const connected = client.events.isConnected
    if (connected && !missed) return false
    missed = !connected
    const sandbox = await client.record(id, signal).catch(() => undefined)
    if (sandbox) client.events.dispatch(id, 'sandbox.state.updated', { sandbox })
    return false
  })
}

/** Daytona refuses to delete a sandbox while it is starting. */
function abandon(client: Client, id: string): Promise<unknown> {
  return client.cleanUp((signal) =>
    poll(signal, () =>
      client
        .call(signal, () => client.api.deleteSandbox(id))
        .then(() => true)
        .catch((error: unknown) => !CHANGE_UNDER_WAY.test(messageOf(error))),
    ),
  )
}

export function sizeMismatch({ cpu, memory, disk }: Sandbox, size: Size | undefined): string | undefined {
  if (!size || (cpu === size.vcpus && memory * 1024 === size.memoryMiB && disk >= (size.diskGiB ?? 0))) return undefined
  return `size belongs to the snapshot, in whole units: it has ${cpu} vCPU, ${memory} GiB of memory and ${disk} GiB of disk`
}

/** Resolves once the sandbox has started. One that was accepted and does not start is deleted. */
export async function createSandbox(
  client: Client,
  snapshot: string,
  { name, labels, network, ttlMs, signal }: CreateRequest,
  { class: kind = 'container' }: DaytonaOptions,
): Promise<Sandbox> {
  const params = {
    name,
    snapshot,
    // The SDK writes its own label into this object.
    labels: { ...labels },
    public: false,
    // Even `false` costs a sandbox from a warm pool one more call to its runner.
    ...(!network && { networkBlockAll: true }),
    ttlMinutes: Math.max(Math.ceil(ttlMs / 60_000), 1),
    // A sandbox that is busy with a long command counts as idle.
    autoStopInterval: 0,
    // An ephemeral sandbox is deleted when it stops, and a VM must stop for a snapshot.
    ephemeral: kind === 'container',
  }
  const settled = new AbortController()
  let id: string | undefined
  const onReply = (data: unknown): void => {
    if (id) return
    id = (data as Partial<SandboxRecord> | undefined)?.id
    // The SDK would go on to wait for a sandbox named `undefined`.
    if (!id) throw unexpectedReply('POST /sandbox', 'it has no id', data)
    pollWhileDisconnected(client, id, settled.signal).catch(() => {})
  }
  try {
    const sandbox = await client.call(signal, () => client.sdk.create(params, { timeout: 0 }), onReply)
    if (sandbox.sandboxClass && sandbox.sandboxClass !== CLASSES[kind]) {
      throw new ProviderError('other', `sandbox ${id} is of class ${sandbox.sandboxClass}, not ${CLASSES[kind]}`)
    }
    return client.adopt(sandbox)
  } catch (error) {
    const removal = id && abandon(client, id)
    if (!signal.aborted) await removal
    throw error
  } finally {
    settled.abort()
  }
}
