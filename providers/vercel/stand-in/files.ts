import { posix } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { Refusal, type Route } from '../../../rehearsal/http.ts'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { messageOf } from '../../../support/errors.ts'
import { sdkDependency } from '../../kit/sdk-expectation.ts'
import { SDK } from '../options.ts'
import type { Account } from './account.ts'
import { readSchema } from './schemas.ts'

interface Tar {
  extract(): Writable & AsyncIterable<Readable & { header: { name: string } }>
}

async function unpack(archive: Buffer): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>()
  const entries = sdkDependency<Tar>(SDK, 'tar-stream').extract()
  entries.end(gunzipSync(archive))
  for await (const entry of entries) files.set(entry.header.name, await buffer(entry))
  return files
}

export function fileRoutes(account: Account, localSandboxes: LocalSandboxes): Route[] {
  return [
    {
      on: 'POST /v2/sandboxes/sessions/:session/fs/write',
      async handle({ params, headers, body }) {
        if (headers['content-type'] !== 'application/gzip') throw new Refusal(400, 'Expected a gzipped tar')
        const guest = await account.guestOf(account.session(params.session))
        try {
          for (const [name, data] of await unpack(body)) {
            await localSandboxes.writeFile(guest, posix.join(String(headers['x-cwd'] ?? '/'), name), data)
          }
        } catch (error) {
          throw new Refusal(400, messageOf(error))
        }
        return { json: {} }
      },
    },
    {
      on: 'POST /v2/sandboxes/sessions/:session/fs/read',
      async handle({ params, json }) {
        const { path } = json(readSchema)
        const guest = await account.guestOf(account.session(params.session))
        const body = await localSandboxes.readFile(guest, path).catch(() => {
          throw new Refusal(404, `File ${path} was not found`)
        })
        return { headers: { 'content-type': 'application/octet-stream' }, body }
      },
    },
  ]
}
