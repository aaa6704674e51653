import { ApiClient, ConnectionConfig, Template } from '@e2b/code-interpreter'
import type { Connection, Env } from '../contract.ts'
import { type ClientSettings, clientSettings, type E2bOptions } from './options.ts'
import { Api } from './protocol/api.ts'
import type { Client, Templates } from './protocol/client.ts'
import { connectionTo } from './protocol/connection.ts'
import { checkSdk, handleOf } from './sdk-internals.ts'

function templatesOf(settings: ClientSettings): Templates {
  return {
    sizesDisk: true,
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
  const { snapshotMode } = options
  const client: Client = {
    apiKey: settings.apiKey,
    sandboxUrl: settings.sandboxUrl,
    brand: 'E2b',
    api: new Api(new ApiClient(new ConnectionConfig(settings)).api, settings.apiKey),
    dialect: {
      createPath: '/v2/sandboxes',
      snapshotFields: snapshotMode && { memory: snapshotMode === 'full' },
      filtersSnapshots: true,
    },
    templates: templatesOf(settings),
    warmDaemon: (signal) =>
      handleOf({ ...settings, sandboxId: 'warmup', envdVersion: '0.4.0' }).commands.list({ signal }),
    handleOf: (record) => handleOf({ ...settings, ...record }),
  }
  return connectionTo(client, options)
}
