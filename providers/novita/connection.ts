import { type ApiClient, ConnectionConfig, Sandbox } from 'novita-sandbox'
import type { z } from 'zod'
import { UsageError } from '../../support/usage-error.ts'
import type { Connection, Env } from '../contract.ts'
import { type Access, accessOf } from '../e2b/protocol/access.ts'
import { bareName, type Client, type Handle } from '../e2b/protocol/client.ts'
import { connectionTo } from '../e2b/protocol/connection.ts'
import { allPages } from '../kit/replies.ts'
import { DOMAIN, LEGACY_ADVICE } from './domains.ts'
import type { NovitaOptions } from './provider.ts'
import { dataOf, found, listedReply, pageFrom, sandboxReply, snapshotReply } from './replies.ts'
import { handleOf, keyOnlyApi } from './sdk-internals.ts'
import { templatesOf } from './templates.ts'

/** The SDK's own client, since its static methods take no signal. The key is never in `headers`, which reach the guest. */
function apiOf(access: Access): ApiClient['api'] {
  const config = new ConnectionConfig(access)
  if (config.isLegacyDomain) throw new UsageError(LEGACY_ADVICE)
  // No option switches it off.
  if (config.debug) throw new UsageError('NOVITA_DEBUG makes the SDK send commands to this machine. Unset it.')
  return keyOnlyApi(config)
}

export function openConnection(options: NovitaOptions, env: Env): Connection {
  const access = accessOf(env, 'NOVITA', DOMAIN)
  const api = apiOf(access)
  const templates = templatesOf(api, access)
  const about = (sandboxID: string, signal: AbortSignal) => ({ params: { path: { sandboxID } }, signal })

  const handleFor = (record: z.infer<typeof sandboxReply>): Handle =>
    handleOf(
      new Sandbox({
        ...access,
        // The caller's signal is the deadline.
        requestTimeoutMs: 0,
        sandboxId: record.sandboxID,
        sandboxDomain: record.domain || undefined,
        envdVersion: record.envdVersion,
        envdAccessToken: record.envdAccessToken || undefined,
        trafficAccessToken: record.trafficAccessToken || undefined,
      }),
    )

  const client: Client = {
    apiKey: access.apiKey,
    sandboxUrl: access.sandboxUrl,
    brand: 'Novita',
    templates,
    // Each sandbox has a host name of its own, so no connection to a daemon can be opened ahead.
    warm: (template, signal) => templates.alias(template, signal),

    async create(templateID, { labels, network, ttlMs, signal }) {
      const body = {
        templateID,
        metadata: labels,
        timeout: Math.ceil(ttlMs / 1000),
        secure: true,
        allow_internet_access: network,
        network: { allowPublicTraffic: true },
        // A paused sandbox stays on the account.
        autoPause: false,
      }
      return handleFor(await dataOf(api.POST('/sandboxes', { body, signal }), sandboxReply))
    },

    attach: async (id, signal) =>
      handleFor(await dataOf(api.GET('/sandboxes/{sandboxID}', about(id, signal)), sandboxReply)),
    kill: (id, signal) => found(api.DELETE('/sandboxes/{sandboxID}', about(id, signal))),
    exists: (id, signal) => found(api.GET('/sandboxes/{sandboxID}', about(id, signal))),

    async list(labels, signal) {
      // Each key and value is encoded once more inside the encoded filter.
      const pairs = Object.entries(labels ?? {}).map((pair) => pair.map(encodeURIComponent) as [string, string])
      const metadata = String(new URLSearchParams(pairs)) || undefined
      const sandboxes = await allPages((nextToken) =>
        pageFrom(
          api.GET('/v2/sandboxes', {
            params: { query: { metadata, state: ['running', 'paused'], nextToken } },
            signal,
          }),
          listedReply,
        ),
      )
      return sandboxes.map((sandbox) => ({ id: sandbox.sandboxID, labels: sandbox.metadata ?? {} }))
    },

    async snapshot(id, name, signal) {
      const request = api.POST('/sandboxes/{sandboxID}/snapshots', { ...about(id, signal), body: { name } })
      return (await dataOf(request, snapshotReply)).snapshotID
    },

    deleteSnapshot: (templateID, signal) =>
      found(api.DELETE('/templates/{templateID}', { params: { path: { templateID } }, signal })),

    /** The listing has no filter by name. */
    async snapshots(reference, signal) {
      const all = await allPages((nextToken) =>
        pageFrom(api.GET('/snapshots', { params: { query: { nextToken } }, signal }), snapshotReply),
      )
      return all
        .map(({ snapshotID, names }) => ({ snapshotId: snapshotID, names: names ?? [] }))
        .filter(
          ({ snapshotId, names }) => !reference || [snapshotId, ...names].map(bareName).includes(bareName(reference)),
        )
    },
  }
  return connectionTo(client, options)
}
