import { z } from 'zod'
import { withDeadline } from '../../support/deadline.ts'
import type { Connection, Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { created } from '../kit/creation.ts'
import { hasLabels } from '../labels.ts'
import { PREPARE_MS } from '../open.ts'
import { Cli, parseJson } from './cli.ts'
import { exec } from './exec.ts'
import { readFile, writeFile } from './files.ts'
import { assertKernelMemory, assertService } from './host.ts'
import { DEFAULT_IMAGE, launchOf, PUBLISH_ADDRESS } from './launch.ts'
import type { AppleContainerOptions } from './provider.ts'

const container = z.object({
  id: z.string(),
  configuration: z.object({
    labels: z.record(z.string(), z.string()),
    publishedPorts: z.array(z.object({ hostPort: z.int(), containerPort: z.int() })),
  }),
})

export function openConnection({ kernelZoneLimit }: AppleContainerOptions, env: Env): Connection {
  const cli = new Cli(env)
  const closing = new AbortController()
  const shared = new Map<string, Promise<unknown>>()
  const until = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal, closing.signal])

  /** Work that callers share, so one's abort does not end it. A failure is not remembered. */
  function once(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const result = shared.get(key) ?? withDeadline(PREPARE_MS, work, closing.signal)
    shared.set(key, result)
    result.catch(() => shared.delete(key))
    return withDeadline(PREPARE_MS, () => result, signal)
  }

  async function inspect(id: string, signal: AbortSignal): Promise<z.infer<typeof container> | undefined> {
    const text = await cli.text(['inspect', id], until(signal), `container not found: ${id}`)
    return text === undefined ? undefined : parseJson('inspect', text, z.tuple([container]))[0]
  }

  return {
    async prepare({ image = DEFAULT_IMAGE, signal }) {
      await once('service', signal, (limit) => assertService(cli, limit))
      await once(`image ${image}`, signal, async (limit) => {
        if ((await cli.text(['image', 'inspect', image], limit, 'image not found')) !== undefined) return
        await cli.text(['image', 'pull', '--progress', 'none', '--platform', 'linux/arm64', image], limit)
      })
      if (kernelZoneLimit === false) return
      // The leak grows with every VM, so a reading serves only the creates that are waiting for it.
      await once('kernel', signal, (limit) =>
        assertKernelMemory(env, limit, kernelZoneLimit).finally(() => shared.delete('kernel')),
      )
    },

    async create(request) {
      const { args, notApplied } = await launchOf(request)
      // A CLI killed between creating and starting leaves a container with no lifetime, so an abort lets it finish.
      await withDeadline(PREPARE_MS, () => cli.text(args, closing.signal), request.signal)
      return created(request.name, notApplied)
    },

    exec: (id, command, request) => exec(cli, id, command, request, until),

    async destroy(id, { signal }) {
      await cli.text(['delete', '--force', id], until(signal), `container with ID ${id} not found`)
    },

    state: async (id, { signal }) => ((await inspect(id, signal)) ? 'live' : 'gone'),

    async list(labels, { signal }) {
      return parseJson('list', await cli.text(['list', '--all', '--format', 'json'], until(signal)), z.array(container))
        .map(({ id, configuration }) => ({ id, labels: configuration.labels }))
        .filter((each) => hasLabels(each.labels, labels))
    },

    async url(id, port, { signal }) {
      const found = await inspect(id, signal)
      if (!found) throw new ProviderError('other', `Container ${id} is gone`)
      const published = found.configuration.publishedPorts.find(({ containerPort }) => containerPort === port)
      if (published) return `http://${PUBLISH_ADDRESS}:${published.hostPort}`
      throw new ProviderError('other', `Port ${port} is not published`, { advice: 'List it in needs({ ports }).' })
    },

    writeFile: (id, path, data, { signal }) => writeFile(cli, id, path, data, until(signal)),

    readFile: (id, path, { signal }) => readFile(cli, id, path, until(signal)),

    close: async () => closing.abort(new ProviderError('other', 'the connection was closed')),
  }
}
