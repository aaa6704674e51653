import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import { sh } from '../../support/quoting.ts'
import type { Connection } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { isConfidential } from '../kit/access.ts'
import { shownReply } from '../kit/replies.ts'
import type { Rest } from '../kit/rest.ts'
import { accepted, OutOfReach, TooLarge, whenStarted } from './api.ts'
import { execIn } from './exec.ts'
import { sandboxPath } from './sandboxes.ts'

/** A larger file goes to or from a signed address on the sandbox itself. */
const INLINE_BYTES = 5 * 2 ** 20
const COPY_MS = 60_000

const contentReply = z.object({ content: z.string(), encoding: z.literal('base64') })
const addressReply = z.object({ url: z.string().refine((url) => isConfidential(URL.parse(url)), 'Expected HTTPS') })

interface Place {
  api: Rest
  id: string
  signal: AbortSignal
}

/** No message shows the address, which is a secret. */
async function transfer({ api, id, signal }: Place, path: string, body?: Uint8Array): Promise<Uint8Array> {
  const route = `POST ${sandboxPath(id)}/files/${body ? 'upload' : 'download'}-url`
  const { url } = await whenStarted(signal, () => api.call(route, { reply: addressReply, body: { path }, signal }))
  const method = body ? 'PUT' : 'GET'
  const call = `${method} of the signed address of ${path}`
  const [status, bytes] = await fetch(url, { method, body: body as Uint8Array<ArrayBuffer>, signal, redirect: 'error' })
    .then(async (response) => [response.status, Buffer.from(await response.arrayBuffer())] as const)
    .catch((error: Error) => {
      signal.throwIfAborted()
      throw new ProviderError('other', messageOf(error.cause ?? error), { transient: true, call })
    })
  if (status < 300) return bytes
  // The key is not sent there, so a 401 or 403 says nothing of it.
  throw new ProviderError('other', `HTTP ${status}: ${shownReply(bytes.toString())}`, {
    transient: status >= 500,
    call,
  })
}

async function write(place: Place, path: string, data: Uint8Array): Promise<void> {
  const { api, id, signal } = place
  if (data.length > INLINE_BYTES) return void (await transfer(place, path, data))
  const body = { path, content: Buffer.from(data).toString('base64'), encoding: 'base64' }
  await whenStarted(signal, () => api.call(`PUT ${sandboxPath(id)}/files`, { reply: accepted, body, signal }))
}

async function read(place: Place, path: string): Promise<Uint8Array> {
  const { api, id, signal } = place
  const request = { reply: contentReply, query: { path, encoding: 'base64' }, signal }
  try {
    const { content } = await whenStarted(signal, () => api.call(`GET ${sandboxPath(id)}/files`, request))
    return Buffer.from(content, 'base64')
  } catch (error) {
    if (error instanceof TooLarge) return transfer(place, path)
    throw error
  }
}

async function run({ api, id, signal }: Place, command: string): Promise<void> {
  const { exitCode, stderr } = await execIn(api, id, command, { plain: true, timeoutMs: COPY_MS, signal })
  if (exitCode !== 0) throw new ProviderError('other', `\`${command}\` failed: ${stderr.trim()}`)
}

/** For `.catch`. Boat's file calls reach only /home/user and /tmp, so any other file passes through a copy in /tmp. */
function throughCopy<T>(use: (copy: string) => Promise<T>): (error: unknown) => Promise<T> {
  return (error) => (error instanceof OutOfReach ? use(`/tmp/.file-${randomUUID()}`) : Promise.reject(error))
}

export function fileMethods(api: Rest): Required<Pick<Connection, 'writeFile' | 'readFile'>> {
  return {
    writeFile(id, path, data, { signal }) {
      const place = { api, id, signal }
      return write(place, path, data).catch(
        throughCopy(async (copy) => {
          await write(place, copy, data)
          await run(place, sh`cat ${copy} > ${path}; code=$?; rm -f ${copy}; exit $code`)
        }),
      )
    },
    readFile(id, path, { signal }) {
      const place = { api, id, signal }
      return read(place, path).catch(
        throughCopy(async (copy) => {
          await run(place, sh`cat < ${path} > ${copy}`)
          const data = await read(place, copy)
          await run(place, sh`rm -f ${copy}`)
          return data
        }),
      )
    },
  }
}
