import { z } from 'zod'
import type { Connection, Labels } from '../contract.ts'
import { allPages, checkedReply } from '../kit/replies.ts'
import { hasLabels } from '../labels.ts'
import type { Client } from './client.ts'
import { hasFailed } from './snapshots.ts'

const PAGE_SIZE = 100
const SDK_LABEL = 'code-toolbox-language'

const rowSchema = z.object({
  id: z.string(),
  state: z.string().optional(),
  autoDestroyAt: z.string().nullish(),
  labels: z.record(z.string(), z.string()).nullish(),
})
const pageSchema = z.object({ items: z.array(rowSchema), nextCursor: z.string().nullish() })

/** Unlike the SDK's list, this has the sandboxes whose deletion failed. */
async function search(
  client: Client,
  { id, labels = {} }: { id?: string; labels?: Labels },
  signal: AbortSignal,
): Promise<z.infer<typeof rowSchema>[]> {
  const filter = Object.keys(labels).length > 0 ? JSON.stringify(labels) : undefined
  const rows = await allPages(async (cursor) => {
    const { data } = await client.call(signal, () =>
      client.api.listSandboxes(undefined, cursor, PAGE_SIZE, id, undefined, filter, true),
    )
    const { items, nextCursor } = checkedReply(pageSchema, data, 'GET /sandbox')
    return { items, next: nextCursor }
  })
  return [...new Map(rows.map((row) => [row.id, row])).values()].filter(({ state }) => state !== 'destroyed')
}

export function lookupMethods(client: Client): Pick<Connection, 'state' | 'list'> {
  const seenGone = new Set<string>()
  return {
    /** A failed deletion answers 404 as a finished one does. Only the list tells them apart, once it has caught up. */
    async state(id, { signal }) {
      if (await client.record(id, signal)) return 'live'
      const row = (await search(client, { id }, signal)).find((each) => each.id === id)
      // The list can show an old row again after it has dropped it.
      if (row && (hasFailed(row) || !seenGone.has(id))) return 'live'
      seenGone.add(id)
      return 'gone'
    },

    async list(wanted, { signal }) {
      return (await search(client, { labels: wanted }, signal)).flatMap(({ id, labels: all, autoDestroyAt }) => {
        const { [SDK_LABEL]: _, ...labels } = all ?? {}
        return hasLabels(labels, wanted)
          ? [{ id, labels, expiresAt: Date.parse(autoDestroyAt ?? '') || undefined }]
          : []
      })
    },
  }
}
