import { z } from 'zod'
import { pageOf, Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import { hasLabels } from '../../labels.ts'
import { type Account, newId, type Sandbox, sizeOf, success, view } from './account.ts'
import { refusalOf } from './refusals.ts'

const BOOT_MS = 20
const DELETE_MS = 20

const createSchema = z.strictObject({
  name: z.string().max(120).default('Sandbox'),
  type: z.enum(['small', 'default', 'large', 'xlarge']).optional(),
  ttlSeconds: z.int().min(1).max(2_592_000).nullable().default(3600),
  labels: z
    .record(z.string().regex(/^[A-Za-z0-9][\w./-]{0,62}$/), z.string().max(256))
    .refine((labels) => Object.keys(labels).length <= 20)
    .default({}),
  noEnv: z.boolean().default(false),
  snapshots: z.boolean().default(true),
  from: z.string().optional(),
})

const hostSchema = z.strictObject({ port: z.int().min(1).max(65_535), public: z.boolean().default(false) })

function provision(account: Account, { json }: Request): Sandbox {
  const { labels, from, ...asked } = json(createSchema)
  const saved = from === undefined ? undefined : account.saved.get(from)
  if (from !== undefined && saved?.status !== 'ready') throw new Refusal(404, 'No such snapshot.', 'snapshot_not_found')
  const type = asked.type ?? saved?.source.data.type ?? 'default'
  if (type === 'xlarge') throw new Refusal(403, 'This size needs a higher plan.', 'machine_class_plan_required')
  const askedMs = (asked.ttlSeconds ?? 2_592_000) * 1000
  const breach = account.limits.admit({ size: sizeOf(type), ttlMs: askedMs, live: account.active() })
  if (breach) throw refusalOf(breach, account.limits.plan)
  const { bootFailure, giftSeconds = Number.POSITIVE_INFINITY } = account.behaviour
  const ttlSeconds = asked.ttlSeconds && Math.min(asked.ttlSeconds, giftSeconds)
  const data = { ...asked, type, ttlSeconds, state: bootFailure }
  const ttlMs = (ttlSeconds ?? 0) * 1000
  return account.sandboxStore.add({ id: newId(), labels, data, from, ttlMs, onExpiry: 'stop', bootMs: BOOT_MS })
}

function creator(account: Account): Route['handle'] {
  const byKey = new Map<unknown, { body: Buffer; sandbox: Sandbox }>()
  const created = (sandbox: object, ttlSeconds: number | null): Reply =>
    success('sandbox.created', { status: 'provisioning', ttlSeconds, sandbox }, 202)
  return (request) => {
    if (request.lying) return created({ id: newId(), state: 'ready' }, null)
    const key = request.headers['idempotency-key']
    const earlier = byKey.get(key)
    if (earlier && !earlier.body.equals(request.body)) {
      throw new Refusal(409, 'The key was used with another body.', 'idempotency_key_reused')
    }
    const sandbox = earlier?.sandbox ?? provision(account, request)
    if (key) byKey.set(key, { body: request.body, sandbox })
    return created({ ...view(sandbox), state: 'provisioning' }, sandbox.data.ttlSeconds)
  }
}

function list(account: Account, { query, lying }: Request): Reply {
  const wanted = Object.fromEntries(query.getAll('label').map((label) => label.split(/=(.*)/s)))
  const all = lying ? [] : [...account.sandboxStore.records.values()]
  const matching = all.filter(({ phase, labels }) => phase !== 'gone' && hasLabels(labels, wanted))
  const { items, next = null } = pageOf(matching, query.get('cursor'))
  const pageInfo = { nextCursor: next, hasMore: next !== null }
  return success('sandbox.list', { sandboxes: items.map(view), pageInfo })
}

async function read(account: Account, { params, lying }: Request): Promise<Reply> {
  const sandbox = account.sandbox(lying ? '' : params.id)
  // A cancelled sandbox is shown once.
  if (sandbox.data.state === 'cancelled') await account.sandboxStore.destroy(sandbox)
  return success('sandbox.info', { sandbox: view(sandbox) })
}

function remove(account: Account, { params, headers, lying }: Request): Reply {
  const sandbox = account.sandbox(params.id)
  if (headers['x-ascii-confirm-delete'] !== sandbox.id) {
    throw new Refusal(409, 'X-Ascii-Confirm-Delete must name the sandbox.', 'confirmation_required')
  }
  if (sandbox.data.snapshots && account.behaviour.busyDeletes-- > 0)
    throw new Refusal(409, 'A snapshot is in progress.')
  if (!lying) void account.sandboxStore.destroy(sandbox, DELETE_MS)
  const operation = { id: `op_${sandbox.id}`, targetId: sandbox.id, status: 'blocked' }
  return success('sandbox.deleting', { operation }, 202)
}

async function host(account: Account, { params, json }: Request): Promise<Reply> {
  const { port, public: open } = json(hostSchema)
  const url = await account.localSandboxes.url(await account.guestOf(params.id), port)
  const access = open ? 'public' : 'private'
  return success('host.url', { url: open ? url : `${url}?_token=${newId()}`, isProtected: !open, access })
}

export function sandboxRoutes(account: Account): Route[] {
  return [
    { on: 'POST /sandboxes', operation: 'create', handle: creator(account) },
    { on: 'GET /sandboxes', operation: 'list', handle: (request) => list(account, request) },
    { on: 'GET /sandboxes/:id', operation: 'state', handle: (request) => read(account, request) },
    { on: 'DELETE /sandboxes/:id', operation: 'destroy', handle: (request) => remove(account, request) },
    { on: 'POST /sandboxes/:id/host', handle: (request) => host(account, request) },
  ]
}
