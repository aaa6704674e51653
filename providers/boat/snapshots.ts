import { z } from 'zod'
import type { Connection } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { poll } from '../kit/poll.ts'
import type { Rest } from '../kit/rest.ts'
import { accepted, asDeletionFailure, unlessTransient } from './api.ts'

type Snapshots = Required<
  Pick<Connection, 'snapshot' | 'deleteSnapshot' | 'snapshotState' | 'findSnapshot' | 'listSnapshots'>
>

const snapshotReply = z.object({ snapshot: z.object({ status: z.string(), error: z.string().nullish() }) })

/** The listing has no pages. */
const listReply = z.object({ snapshots: z.array(z.object({ name: z.string().min(1) })) })

type Reply = z.infer<typeof snapshotReply>

const pathOf = (name: string): string => `/saved-snapshots/${encodeURIComponent(name)}`

/** A failed save keeps its name on the account, so this is no refusal. */
function isReady(reply: Reply | undefined): boolean {
  if (reply && reply.snapshot.status !== 'failed') return reply.snapshot.status === 'ready'
  const why = reply ? (reply.snapshot.error ?? 'no reason given') : 'it was removed'
  throw new ProviderError('other', `the snapshot was not saved: ${why}`, { transient: true })
}

/** A saved snapshot's id is its name. */
export function savedSnapshots(api: Rest): Snapshots {
  const read = (name: string, signal: AbortSignal): Promise<Reply | undefined> =>
    api.find(`GET ${pathOf(name)}`, { reply: snapshotReply, signal })
  return {
    async snapshot(sandboxId, { name, signal }) {
      await api.call('POST /saved-snapshots', { reply: accepted, body: { sandboxId, name }, signal })
      await poll(signal, () => read(name, signal).then(isReady, unlessTransient))
      return { id: name }
    },
    async deleteSnapshot(name, { signal }) {
      await api.find(`DELETE ${pathOf(name)}`, { reply: accepted, signal }).catch(asDeletionFailure)
    },
    snapshotState: async (name, { signal }) => ((await read(name, signal)) ? 'live' : 'gone'),
    findSnapshot: async (name, { signal }) => ((await read(name, signal)) ? name : undefined),
    async listSnapshots({ signal }) {
      const { snapshots } = await api.call('GET /saved-snapshots', { reply: listReply, signal })
      return snapshots.map(({ name }) => ({ id: name, name }))
    },
  }
}
