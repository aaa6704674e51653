import { ApiClient, ConnectionConfig, Sandbox, Template } from '@e2b/code-interpreter'
import { messageOf } from '../../support/errors.ts'
import type { Connection, Env } from '../contract.ts'
import { httpError } from '../errors.ts'
import { unexpectedReply } from '../kit/replies.ts'
import { type ClientSettings, clientSettings, type E2bOptions, maxLifetimeMs } from './options.ts'
import type { Client, Templates } from './protocol/client.ts'
import { connectionTo } from './protocol/connection.ts'
import { isNotFound } from './protocol/failures.ts'
import { allPages } from './protocol/pages.ts'
import { checkSdk, handleOf } from './sdk-internals.ts'

const apiOf = (settings: ClientSettings): ApiClient['api'] => new ApiClient(new ConnectionConfig(settings)).api

function templatesOf(settings: ClientSettings): Templates {
  return {
    sizesDisk: true,
    alias: (alias, signal) =>
      apiOf(settings).GET('/templates/aliases/{alias}', { params: { path: { alias } }, signal }),
    get: (templateID, signal) =>
      apiOf(settings).GET('/templates/{templateID}', { params: { path: { templateID } }, signal }),
    async build({ name, image, template, size }, signal) {
      const source = image ? Template().fromImage(image) : Template().fromTemplate(template as string)
      await Template.build(source, name, {
        ...settings,
        signal,
        cpuCount: size?.vcpus,
        memoryMB: size?.memoryMiB,
        minFreeDiskMb: size?.diskGiB && Math.ceil(size.diskGiB) * 1024,
      })
    },
  }
}

export function openConnection(options: E2bOptions, env: Env): Connection {
  const settings = clientSettings(env)
  checkSdk(settings)
  const ms = maxLifetimeMs(options)
  const client: Client = {
    apiKey: settings.apiKey,
    sandboxUrl: settings.sandboxUrl,
    brand: 'E2b',
    lifetime: { ms, reason: `the ${options.plan ?? 'hobby'} plan ends a sandbox after ${ms / 3_600_000} h` },
    templates: templatesOf(settings),

    warm(template, signal) {
      const nobody = handleOf({ ...settings, sandboxId: 'warmup', envdVersion: '0.4.0' })
      return Promise.allSettled([Template.exists(template, { ...settings, signal }), nobody.commands.list({ signal })])
    },

    create: (template, { labels, network, ttlMs, signal }) =>
      Sandbox.create(template, {
        ...settings,
        signal,
        timeoutMs: ttlMs,
        metadata: labels,
        allowInternetAccess: network,
        // Both have defaults that a project can change, and a paused sandbox stays on the account.
        network: { allowPublicTraffic: true },
        lifecycle: { onTimeout: 'kill' },
      }),

    async attach(sandboxID, signal) {
      const request = { params: { path: { sandboxID } }, signal }
      const { data, response } = await apiOf(settings).GET('/sandboxes/{sandboxID}', request)
      if (!data) throw httpError(response.status, `sandbox ${sandboxID} could not be looked up`)
      const { envdVersion, envdAccessToken } = data
      const sandboxDomain = data.domain ?? undefined
      return handleOf({ ...settings, sandboxId: sandboxID, sandboxDomain, envdVersion, envdAccessToken })
    },

    kill: (id, signal) => Sandbox.kill(id, { ...settings, signal }),

    async exists(sandboxID, signal) {
      const request = { params: { path: { sandboxID } }, signal }
      const { data, error, response } = await apiOf(settings).GET('/sandboxes/{sandboxID}', request)
      if (response.status === 404 && isNotFound(error)) return false
      // Worded as the SDK's errors are, for `failureOf` to class and redact.
      if (!response.ok) throw new Error(`${response.status}: ${messageOf(error).slice(0, 500)}`)
      if (!data) throw unexpectedReply('E2B', 'it is empty')
      return true
    },

    async list(metadata, signal) {
      const pages = Sandbox.list({ ...settings, query: { metadata, state: ['running', 'paused'] } })
      return (await allPages(pages, signal)).map((sandbox) => ({ id: sandbox.sandboxId, labels: sandbox.metadata }))
    },

    snapshot: async (id, name, signal) =>
      (await Sandbox.createSnapshot(id, { ...settings, name, mode: options.snapshotMode, signal })).snapshotId,
    deleteSnapshot: (id, signal) => Sandbox.deleteSnapshot(id, { ...settings, signal }),
    snapshots: (name, signal) => allPages(Sandbox.listSnapshots({ ...settings, name }), signal),
  }
  return connectionTo(client, options)
}
