import { pageOf, Refusal, type Request, type Route } from '../../../rehearsal/http.ts'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import type { PlanLimits } from '../../../rehearsal/plan-limits.ts'
import type { SandboxStore } from '../../../rehearsal/sandbox-store.ts'
import type { Size } from '../../contract.ts'
import {
  createSchema,
  millisecondsOf,
  previewSchema,
  recordOf,
  type SandboxData,
  type SandboxEntry,
  statusOf,
} from './records.ts'

const DELETING_MS = 40
const PAGED_SINCE = '2026-04-28'

/** What a test can have the service do. */
export interface Behaviour {
  /** The edge answers a create with a 504, while the deployment goes on. */
  slowCreate?: boolean
  /** A new sandbox ends up `FAILED`. */
  failedCreate?: boolean
  /** The statuses with which the gateway answers the next requests to a sandbox, as to one that is booting. */
  earlyRequests?: (404 | 502)[]
  /** So many commands start, and are answered with a 502. */
  lostCommands?: number
  /** A wait for a command runs out after this long, whatever its timeout. */
  longestWaitMs?: number
  /** The plan lacks `keepAlive`. Which plans do is not published. */
  noKeepAlive?: boolean
}

const sizeOf = ({ runtime: { memory } }: SandboxData['spec']): Size => ({ vcpus: memory / 2048, memoryMiB: memory })

export function controlRoutes(
  sandboxStore: SandboxStore<SandboxData>,
  localSandboxes: LocalSandboxes,
  behaviour: Behaviour,
  limits: PlanLimits,
): Route[] {
  const show = (box: SandboxEntry, { headers }: Request): object => recordOf(box, `http://${headers.host}`)
  function named({ params }: Request): SandboxEntry {
    const box = sandboxStore.records.get(params.name ?? '')
    if (box) return box
    throw new Refusal(404, 'Sandbox not found')
  }

  return [
    {
      on: 'POST /v0/sandboxes',
      operation: 'create',
      async handle(request) {
        const { metadata, spec } = request.json(createSchema)
        const { name: id, labels } = metadata
        if (request.lying) return { json: { metadata, spec, status: 'DEPLOYED' } }
        if (sandboxStore.remaining().includes(id))
          throw new Refusal(409, `${id} already exists`, 'SANDBOX_ALREADY_EXISTS')
        const live = [...sandboxStore.records.values()].filter(({ phase }) => phase !== 'gone')
        const breach = limits.admit({ size: sizeOf(spec), live: live.map(({ data }) => sizeOf(data.spec)) })
        if (breach) throw new Refusal(400, `Quota exceeded: at most ${breach.allowed} sandboxes`, 'QUOTA_EXCEEDED')
        const data: SandboxData = { spec, processes: new Map(), previews: new Map(), lastUsedAt: Date.now() }
        if (behaviour.failedCreate) data.status = 'FAILED'
        // The lower tiers expire every sandbox, and are not known to refuse a longer lifetime.
        const ttlMs = Math.min(
          millisecondsOf(spec.runtime.ttl ?? '0s') || Infinity,
          limits.quota.maxLifetimeMs ?? Infinity,
        )
        const box = sandboxStore.add({ id, labels, data, ttlMs })
        if (behaviour.slowCreate) return { status: 504, body: '<html>504 Gateway Timeout</html>' }
        await box.guest
        return { json: show(box, request) }
      },
    },
    {
      on: 'GET /v0/sandboxes',
      operation: 'list',
      handle(request) {
        const { query, headers, lying } = request
        const q = query.get('q')?.trim().toLowerCase() ?? ''
        const matches = (box: SandboxEntry): boolean =>
          q.length < 2 || [box.id, ...Object.entries(box.labels).flat()].some((text) => text.toLowerCase().includes(q))
        const shown = [...sandboxStore.records.values()].filter(
          (box) => !lying && (query.get('showTerminated') === 'true' || statusOf(box) !== 'TERMINATED'),
        )
        if (String(headers['blaxel-version'] ?? '') < PAGED_SINCE) return { json: shown.map((b) => show(b, request)) }
        const { items, next = '' } = pageOf(shown.filter(matches), query.get('cursor'))
        return { json: { data: items.map((b) => show(b, request)), meta: { hasMore: next !== '', nextCursor: next } } }
      },
    },
    {
      on: 'GET /v0/sandboxes/:name',
      operation: 'state',
      handle: (request) => ({
        json: { ...show(named(request), request), ...(request.lying && { status: 'TERMINATED' }) },
      }),
    },
    {
      on: 'DELETE /v0/sandboxes/:name',
      operation: 'destroy',
      handle(request) {
        const box = named(request)
        if (!request.lying) void sandboxStore.destroy(box, DELETING_MS)
        return { json: show(box, request) }
      },
    },
    {
      on: 'POST /v0/sandboxes/:name/previews',
      async handle(request) {
        const { metadata, spec } = request.json(previewSchema)
        const { guest, data } = named(request)
        if (data.previews.has(metadata.name)) throw new Refusal(409, 'Preview already exists')
        const json = { metadata, spec: { ...spec, url: await localSandboxes.url(await guest, spec.port) } }
        data.previews.set(metadata.name, json)
        return { json }
      },
    },
    {
      on: 'GET /v0/sandboxes/:name/previews/:preview',
      handle(request) {
        const json = named(request).data.previews.get(request.params.preview ?? '')
        if (json) return { json }
        throw new Refusal(404, 'Preview not found')
      },
    },
  ]
}
