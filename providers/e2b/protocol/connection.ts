import type { Call, Connection, CreateRequest } from '../../contract.ts'
import { ProviderError } from '../../errors.ts'
import { created } from '../../kit/creation.ts'
import { hasLabels } from '../../labels.ts'
import { bareName, type Client, type Handle } from './client.ts'
import { runCommand } from './command.ts'
import { ControlPlane } from './control-plane.ts'
import { failureOf } from './failures.ts'
import { type ChosenTemplate, TemplatePreparation } from './template-preparation.ts'

/** The daemon would take a leading `~` for a home folder. */
const literal = (path: string): string => (path.startsWith('~') ? `./${path}` : path)

/** The SDKs take an ArrayBuffer, and a copy of a large file would count in its transfer. */
function bufferOf(data: Uint8Array): ArrayBuffer {
  const { buffer } = data
  return buffer instanceof ArrayBuffer && buffer.byteLength === data.length ? buffer : new Uint8Array(data).buffer
}

/** The contract, on any SDK of E2B's protocol. */
export function connectionTo(client: Client, options: { template?: string }): Connection {
  const closing = new AbortController()
  // E2B's own default, `code-interpreter-v1`, runs Jupyter beside whatever is being measured.
  const preparation = new TemplatePreparation(client, options.template ?? 'base', closing.signal)
  const control = new ControlPlane(client)
  const handles = new Map<string, Handle>()
  /** The template that each of our sandboxes and snapshots goes back to, which fixes its size and image. */
  const origins = new Map<string, string | undefined>()

  /** The SDK reports a cancellation as a timeout, so the signal is asked first. */
  async function attempt<T>(call: Call, work: (signal: AbortSignal) => Promise<T>, sdkCall?: string): Promise<T> {
    const signal = AbortSignal.any([call.signal, closing.signal])
    try {
      signal.throwIfAborted()
      return await work(signal)
    } catch (error) {
      signal.throwIfAborted()
      throw failureOf(error, [client.apiKey], sdkCall)
    }
  }

  async function handleOf(id: string, signal: AbortSignal): Promise<Handle> {
    const handle = handles.get(id) ?? client.handleOf(await control.record(id, signal))
    handles.set(id, handle)
    return handle
  }

  async function templateFor({ size, image, from }: CreateRequest, signal: AbortSignal): Promise<ChosenTemplate> {
    const { template, notApplied } = await preparation.choose({ size, image, signal })
    if (image && options.template) notApplied.template = 'an image replaces the template'
    if (from && origins.get(from) !== template) {
      if (size) notApplied.size = "a restored sandbox has its snapshot's size"
      if (image) notApplied.image = "a restored sandbox has its snapshot's image"
    }
    return { template: from ?? template, notApplied }
  }

  return {
    prepare: (request) =>
      attempt(request, async (signal) => {
        await preparation.warm(signal)
        await preparation.choose({ ...request, signal })
      }),

    create: (request) =>
      attempt(request, async (signal) => {
        const { template, notApplied } = await templateFor(request, signal)
        const sandbox = client.handleOf(await control.create(template, { ...request, signal }))
        const id = sandbox.sandboxId
        handles.set(id, sandbox)
        origins.set(id, request.from ? origins.get(request.from) : template)
        return created(id, notApplied)
      }),

    exec: (id, command, request) =>
      attempt(
        request,
        async (signal) => runCommand((await handleOf(id, signal)).commands, command, { ...request, signal }),
        'commands.run',
      ),

    destroy: (id, call) =>
      attempt(call, async (signal) => {
        handles.delete(id)
        origins.delete(id)
        await control.kill(id, signal)
      }),

    state: (id, call) => attempt(call, async (signal) => ((await control.exists(id, signal)) ? 'live' : 'gone')),

    list: (labels, call) =>
      attempt(call, async (signal) => {
        const found = await control.list(labels, signal)
        return found.filter((sandbox) => hasLabels(sandbox.labels, labels))
      }),

    url: (id, port, call) =>
      attempt(call, async (signal) => {
        const sandbox = await handleOf(id, signal)
        const { sandboxUrl, brand } = client
        const token = sandbox.trafficAccessToken
        // `getHost` ignores the override. The proxy behind it routes by these headers instead of by host name.
        const headers = {
          ...(sandboxUrl && { [`${brand}-Sandbox-Id`]: id, [`${brand}-Sandbox-Port`]: String(port) }),
          ...(token && { [`${brand}-Traffic-Access-Token`]: token }),
        }
        return { url: sandboxUrl ?? `https://${sandbox.getHost(port)}`, headers }
      }),

    snapshot: (id, request) =>
      attempt(request, async (signal) => {
        const snapshotId = await control.snapshot(id, request.name, signal)
        origins.set(snapshotId, origins.get(id))
        return { id: snapshotId }
      }),

    deleteSnapshot: (id, call) =>
      attempt(call, async (signal) => {
        origins.delete(id)
        await control.deleteSnapshot(id, signal)
      }),

    snapshotState: (id, call) =>
      attempt(call, async (signal) => ((await control.snapshots(id, signal)).length > 0 ? 'live' : 'gone')),

    findSnapshot: (name, call) =>
      attempt(call, async (signal) => {
        const found = await control.snapshots(name, signal)
        // The answer gets deleted, so the service's filter is not taken on trust.
        return found.find(({ names }) => names.map(bareName).includes(name))?.id
      }),

    listSnapshots: (call) =>
      attempt(call, async (signal) => {
        const all = await control.snapshots(undefined, signal)
        return all.map(({ id, names }) => ({ id, name: bareName(names[0] ?? id) }))
      }),

    writeFile: (id, path, data, call) =>
      attempt(
        call,
        async (signal) => {
          await (await handleOf(id, signal)).files.write(literal(path), bufferOf(data), { signal })
        },
        'files.write',
      ),

    readFile: (id, path, call) =>
      attempt(
        call,
        async (signal) => (await handleOf(id, signal)).files.read(literal(path), { format: 'bytes', signal }),
        'files.read',
      ),

    /** The SDK's pools cannot be closed, but only a request under way holds the process open. */
    async close() {
      closing.abort(new ProviderError('other', 'the connection was closed'))
      handles.clear()
    },
  }
}
