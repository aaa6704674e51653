import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { Refusal, type Route } from '../../../rehearsal/http.ts'
import { type Account, type Devbox, listing, newId, type Snapshot } from './account.ts'

const requestSchema = z.strictObject({
  name: z.string().optional(),
  metadata: z.record(z.string(), z.string()).default({}),
})

export function snapshotRoutes(account: Account): Route[] {
  const { snapshots, sandboxStore, behaviour } = account

  function known(id = ''): Snapshot {
    const snapshot = snapshots.get(id)
    if (snapshot) return snapshot
    throw new Refusal(404, `Snapshot ${id} not found`)
  }

  async function take(devbox: Devbox, snapshot: Snapshot): Promise<void> {
    const [taken] = await Promise.allSettled([
      sandboxStore.snapshot(devbox, snapshot.id),
      sleep(behaviour.snapshotMs, undefined, { ref: false }),
    ])
    if (snapshot.status === 'deleted') await sandboxStore.deleteSnapshot(snapshot.id).catch(() => {})
    else snapshot.status = taken.status === 'fulfilled' ? 'complete' : 'error'
  }

  return [
    {
      on: 'POST /v1/devboxes/:id/snapshot_disk_async',
      operation: 'snapshot',
      handle({ params, json, lying }) {
        const devbox = account.running(params.id)
        const status = lying ? 'complete' : 'in_progress'
        const snapshot: Snapshot = { id: newId('snp'), ...json(requestSchema), source_devbox_id: devbox.id, status }
        snapshots.set(snapshot.id, snapshot)
        if (!lying) void take(devbox, snapshot)
        return { json: snapshot }
      },
    },
    {
      on: 'GET /v1/devboxes/disk_snapshots',
      handle({ query }) {
        const finished = [...snapshots.values()].filter(({ status }) => status === 'complete')
        return listing('snapshots', finished, query)
      },
    },
    {
      on: 'GET /v1/devboxes/disk_snapshots/:id/status',
      handle: ({ params }) => ({ json: { status: known(params.id).status } }),
    },
    {
      on: 'POST /v1/devboxes/disk_snapshots/:id/delete',
      async handle({ params }) {
        const snapshot = known(params.id)
        if (snapshot.status === 'deleted') throw new Refusal(400, `Snapshot ${snapshot.id} is already deleted`)
        snapshot.status = 'deleted'
        await sandboxStore.deleteSnapshot(snapshot.id)
        return { json: {} }
      },
    },
  ]
}
