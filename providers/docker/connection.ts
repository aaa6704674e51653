import type Docker from 'dockerode'
import type { Connection, Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { PUBLISH_ADDRESS, removeContainer, startContainer } from './containers.ts'
import { Engine, isAbsent } from './engine.ts'
import { exec } from './exec.ts'
import { readFile, writeFile } from './files.ts'
import { describeHost } from './host.ts'
import { commit, DEFAULT_IMAGE, ensureImage, findImage, listSnapshots, removeImage, snapshotTag } from './images.ts'

export function openConnection(runtime: string | undefined, env: Env): Connection {
  const engine = new Engine(env)
  const done = new Map<string, Promise<unknown>>()

  /** Shared between callers, so one's abort does not end it. A failure is not remembered. */
  function once<T>(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return engine.call(signal, () => {
      const result = (done.get(key) as Promise<T> | undefined) ?? work(engine.closing)
      done.set(key, result)
      result.catch(() => done.delete(key))
      return result
    })
  }

  const host = (signal: AbortSignal) => once('host', signal, (shared) => describeHost(engine, runtime, shared))

  const inspect = (id: string, signal: AbortSignal): Promise<Docker.ContainerInspectInfo> =>
    engine.call(signal, (options) => engine.container(id).inspect(options))

  return {
    async prepare({ image = DEFAULT_IMAGE, signal }) {
      await host(signal)
      await once(`image ${image}`, signal, (shared) => ensureImage(engine, image, shared))
    },
    create: async (request) => startContainer(engine, await host(request.signal), runtime, request),
    exec: (id, command, request) => exec(engine, id, command, request),
    destroy: (id, { signal }) => removeContainer(engine, id, signal),
    async state(id, { signal }) {
      try {
        await inspect(id, signal)
        return 'live'
      } catch (error) {
        if (isAbsent(error)) return 'gone'
        throw error
      }
    },
    async list(labels, { signal }) {
      const label = Object.entries(labels).map(([key, value]) => `${key}=${value}`)
      const filter = label.length > 0 && { filters: { label } }
      const found = await engine.call(signal, (options) =>
        engine.docker.listContainers({ all: true, ...filter, ...options }),
      )
      return found.map(({ Id, Labels }) => ({ id: Id, labels: Labels ?? {} }))
    },
    async url(id, port, { signal }) {
      const published = (await inspect(id, signal)).NetworkSettings.Ports?.[`${port}/tcp`]?.[0]?.HostPort
      if (published) return `http://${PUBLISH_ADDRESS}:${published}`
      throw new ProviderError('other', `Port ${port} is not published`, { advice: 'List it in needs({ ports }).' })
    },
    snapshot: (id, request) => commit(engine, id, request),
    deleteSnapshot: (id, { signal }) => removeImage(engine, id, signal),
    snapshotState: async (id, { signal }) => ((await findImage(engine, id, signal)) ? 'live' : 'gone'),
    findSnapshot: (name, { signal }) => findImage(engine, snapshotTag(name), signal),
    listSnapshots: ({ signal }) => listSnapshots(engine, signal),
    writeFile: (id, path, data, { signal }) => writeFile(engine, id, path, data, signal),
    readFile: (id, path, { signal }) => readFile(engine, id, path, signal),
    close: async () => engine.close(),
  }
}
