import { z } from 'zod'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { sh } from '../../../support/quoting.ts'
import type { Message } from './frames.ts'

const CHUNK_BYTES = 3 * 2 ** 20

const onHandle = z.object({ handle: z.int() }).optional()
const requestSchema = z.object({
  op: z.strictObject({
    OpenFile: z.object({ path: z.string().startsWith('/'), options: z.object({ write: z.boolean() }) }).optional(),
    Read: onHandle,
    Write: onHandle,
    CloseHandle: onHandle,
  }),
})
const dataSchema = z.object({ data: z.instanceof(Uint8Array) })

/** One client's `core.fs` messages, for whole files. As the agent does, it makes no folder. */
export function fileService(
  localSandboxes: LocalSandboxes,
  guest: string,
  send: (message: Message) => void,
): (message: Message) => Promise<void> {
  /** A handle is the id of the message that opened it. */
  const paths = new Map<number, string>()
  const writes = new Map<number, { path: string; chunks: Uint8Array[] }>()

  return async ({ id, type, payload }) => {
    const respond = (response: object = { ok: true }): void => send({ id, type: 'core.fs.response', payload: response })
    if (type === 'core.fs.data') {
      const [{ data }, write] = [dataSchema.parse(payload), writes.get(id)]
      if (!write) return respond({ ok: false, error: 'no write is under way' })
      // An empty chunk ends the file.
      if (data.length > 0) return void write.chunks.push(data)
      writes.delete(id)
      await localSandboxes.writeFile(guest, write.path, Buffer.concat(write.chunks))
      return respond()
    }
    const { OpenFile: open, Read: read, Write: write, CloseHandle: close } = requestSchema.parse(payload).op
    if (open) {
      const { exitCode, stderr } = await localSandboxes.exec(
        guest,
        open.options.write ? sh`: > ${open.path}` : sh`: < ${open.path}`,
      )
      if (exitCode !== 0) return respond({ ok: false, error: `open: ${stderr.trim()}` })
      paths.set(id, open.path)
      return respond({ ok: true, data: { Handle: id } })
    }
    const path = paths.get((read ?? write ?? close)?.handle ?? 0)
    if (path === undefined) return respond({ ok: false, error: 'invalid handle' })
    if (write) return void writes.set(id, { path, chunks: [] })
    if (close) paths.delete(close.handle)
    const data = read ? await localSandboxes.readFile(guest, path) : Buffer.alloc(0)
    for (let at = 0; at < data.length; at += CHUNK_BYTES)
      send({ id, type: 'core.fs.data', payload: { data: data.subarray(at, at + CHUNK_BYTES) } })
    respond()
  }
}
