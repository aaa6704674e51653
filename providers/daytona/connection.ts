import type { Sandbox } from '@daytonaio/sdk'
import type { Connection, Env, Labels, Listed } from '../contract.ts'
import { hasLabels } from '../labels.ts'
import { BaseSnapshots } from './base-snapshots.ts'
import { Client } from './client.ts'
import { createSandbox, sizeMismatch } from './create.ts'
import { isAbsence, statusOf } from './errors.ts'
import { execIn } from './exec.ts'
import type { DaytonaOptions } from './provider.ts'
import { snapshotMethods } from './snapshots.ts'

const PAGE_SIZE = 100
const SDK_LABEL = 'code-toolbox-language'

/** Unlike the SDK's list, this has the sandboxes whose deletion failed, which still use quota. */
async function listAll({ api }: Client, wanted: Labels): Promise<Listed[]> {
  const filter = Object.keys(wanted).length > 0 ? JSON.stringify(wanted) : undefined
  const found = new Map<string, Listed>()
  let cursor: string | undefined
  do {
    const { data } = await api.listSandboxes(undefined, cursor, PAGE_SIZE, undefined, undefined, filter, true)
    for (const { id, state, labels: all } of data.items) {
      const { [SDK_LABEL]: _, ...labels } = all ?? {}
      if (state !== 'destroyed' && hasLabels(labels, wanted)) found.set(id, { id, labels })
    }
    cursor = data.nextCursor ?? undefined
  } while (cursor)
  return [...found.values()]
}

export function openConnection(options: DaytonaOptions, env: Env): Connection {
  const client = new Client(env, options.region)
  const baseSnapshots = new BaseSnapshots(client, options)
  const handles = new Map<string, Sandbox>()
  let eventsRefused = false

  async function handle(id: string, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = handles.get(id) ?? client.adopt(await client.call(signal, () => client.sdk.get(id)))
    handles.set(id, sandbox)
    return sandbox
  }

  async function using<T>(id: string, signal: AbortSignal, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const sandbox = await handle(id, signal)
    return client.call(signal, () => work(sandbox))
  }

  /** The SDK closes its socket when idle. After one refusal it is not waited for again. */
  async function openEvents(): Promise<void> {
    if (eventsRefused) return
    await client.events.connect().catch(() => {
      eventsRefused = true
    })
  }

  return {
    async prepare({ signal, ...wanted }) {
      await baseSnapshots.ensure(wanted, signal)
      await client.call(signal, openEvents)
    },

    async create(request) {
      const snapshot = request.from ?? (await baseSnapshots.ensure(request, request.signal))
      const sandbox = await createSandbox(client, snapshot, request, options)
      handles.set(sandbox.id, sandbox)
      const size = sizeMismatch(sandbox, request.size)
      const image = request.image && options.snapshot && 'the snapshot option decides the image'
      const notApplied = { ...(size && { size }), ...(image && { image }) }
      return { id: sandbox.id, ...((size || image) && { notApplied }) }
    },

    exec: async (id, command, request) => execIn(client, await handle(id, request.signal), command, request),

    async destroy(id, { signal }) {
      const sandbox = handles.get(id)
      handles.delete(id)
      try {
        await client.call<unknown>(signal, () => sandbox?.delete(0) ?? client.api.deleteSandbox(id))
      } catch (error) {
        if (isAbsence(error)) return
        if (![400, 409].includes(statusOf(error) ?? 0)) throw error
        // A deletion that is already under way is refused like any other change of state.
        const record = await client.record(id, signal).catch(() => Promise.reject(error))
        if (record && record.state !== 'destroying' && record.desiredState !== 'destroyed') throw error
      }
    },

    state: async (id, { signal }) => ((await client.record(id, signal)) ? 'live' : 'gone'),

    list: (labels, { signal }) => client.call(signal, () => listAll(client, labels)),

    async url(id, port, { signal }) {
      const { url, token } = await using(id, signal, (sandbox) => sandbox.getPreviewLink(port))
      return { url, headers: { 'x-daytona-preview-token': token, 'x-daytona-skip-preview-warning': 'true' } }
    },

    writeFile: (id, path, data, { signal }) => using(id, signal, ({ fs }) => fs.uploadFile(Buffer.from(data), path)),

    readFile: (id, path, { signal }) => using(id, signal, ({ fs }) => fs.downloadFile(path)),

    ...snapshotMethods(client, options.class === 'vm'),

    close: () => client.close(),
  }
}
