import { z } from 'zod'
import type { Call } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { unexpectedReply } from '../kit/replies.ts'
import type { Rest } from '../kit/rest.ts'
import { pathOf } from './api.ts'

const CHUNK = 512 * 1024

/** A field that is zero or empty is left out. */
const chunkSchema = z.object({
  content: z.base64().default(''),
  next_offset: z.int().default(0),
  size: z.int().optional(),
  eof: z.boolean().default(false),
  error: z.string().optional(),
})

type Operation = { path: string; offset: number } & (
  | { op: 'read'; length: number }
  | { op: 'write'; content: string; truncate: boolean }
)

const routeOf = (id: string): string => `POST ${pathOf(id)}/fs`

async function send(api: Rest, id: string, body: Operation, { signal }: Call): Promise<z.infer<typeof chunkSchema>> {
  const reply = await api.call(routeOf(id), { reply: chunkSchema, body, signal })
  // A failure in the guest comes with status 200.
  if (reply.error) throw new ProviderError('other', `could not ${body.op} ${body.path}: ${reply.error}`)
  return reply
}

export async function writeFile(api: Rest, id: string, path: string, data: Uint8Array, call: Call): Promise<void> {
  let offset = 0
  do {
    const chunk = Buffer.from(data.subarray(offset, offset + CHUNK))
    const content = chunk.toString('base64')
    const reply = await send(api, id, { op: 'write', path, offset, content, truncate: offset === 0 }, call)
    offset += chunk.length
    if (reply.next_offset !== offset) {
      throw unexpectedReply(
        routeOf(id),
        `${path}: ${offset} bytes were sent, and ${reply.next_offset} acknowledged`,
        reply,
      )
    }
  } while (offset < data.length)
}

export async function readFile(api: Rest, id: string, path: string, call: Call): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  for (let offset = 0; ; ) {
    const reply = await send(api, id, { op: 'read', path, offset, length: CHUNK }, call)
    const { content, eof, size } = reply
    const chunk = Buffer.from(content, 'base64')
    chunks.push(chunk)
    offset += chunk.length
    if (eof || offset === size) return Buffer.concat(chunks)
    if (chunk.length === 0)
      throw unexpectedReply(routeOf(id), `${path}: the read stopped short, at byte ${offset}`, reply)
  }
}
