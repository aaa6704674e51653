import { z } from 'zod'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import { type Account, type SavedSnapshot, success } from './account.ts'

const saveSchema = z.strictObject({ sandboxId: z.string(), name: z.string().regex(/^[a-z0-9][a-z0-9-]{0,62}$/) })

function refuseWhileSaving(account: Account, name: string): void {
  if (account.saved.get(name)?.status === 'saving') throw new Refusal(409, 'A save is running.', 'save_in_progress')
}

function save(account: Account, { json, lying }: Request): Reply {
  const { sandboxId, name } = json(saveSchema)
  const source = account.sandbox(sandboxId)
  if (account.limits.plan === 'trial') {
    account.limits.refuse('a snapshot, which the plan lacks')
    throw new Refusal(403, 'The free trial has no saved snapshots.', 'trial_saved_snapshots_not_allowed')
  }
  if (!source.data.snapshots) throw new Refusal(409, 'Snapshots are off for this sandbox.', 'snapshots_disabled')
  refuseWhileSaving(account, name)
  if (!lying) {
    const saved: SavedSnapshot = { status: 'saving', source }
    account.saved.set(name, saved)
    const settle = (status: SavedSnapshot['status']) => (): void => {
      saved.status = status
    }
    if (account.behaviour.failedSaves) saved.status = 'failed'
    else account.sandboxStore.snapshot(source, name).then(settle('ready'), settle('failed'))
  }
  return success('snapshot.saving', { snapshot: { name, status: 'saving', sourceSandboxId: sandboxId } }, 202)
}

function named(account: Account, name: string): SavedSnapshot {
  const saved = account.saved.get(name)
  if (!saved) throw new Refusal(404, 'Saved snapshot not found.', 'not_found')
  return saved
}

function read(account: Account, name = ''): Reply {
  const { status, source } = named(account, name)
  const error = status === 'failed' ? 'The disk could not be saved.' : undefined
  return success('snapshot.info', { snapshot: { name, status, error, sourceSandboxId: source.id } })
}

function list(account: Account): Reply {
  const snapshots = [...account.saved].map(([name, { status, source }]) => ({
    name,
    status,
    sourceSandboxId: source.id,
  }))
  return success('snapshot.saved.list', { snapshots })
}

async function remove(account: Account, name = ''): Promise<Reply> {
  named(account, name)
  refuseWhileSaving(account, name)
  await account.sandboxStore.deleteSnapshot(name)
  account.saved.delete(name)
  return success('snapshot.deleted', { name })
}

export function snapshotRoutes(account: Account): Route[] {
  return [
    { on: 'POST /saved-snapshots', operation: 'snapshot', handle: (request) => save(account, request) },
    { on: 'GET /saved-snapshots', handle: () => list(account) },
    { on: 'GET /saved-snapshots/:name', handle: ({ params }) => read(account, params.name) },
    { on: 'DELETE /saved-snapshots/:name', handle: ({ params }) => remove(account, params.name) },
  ]
}
