import { posix } from 'node:path'
import { z } from 'zod'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { sh } from '../../../support/quoting.ts'

const MOST_BYTES = 512 * 1024
const place = { path: z.string().startsWith('/'), offset: z.int().nonnegative().default(0) }

export const fsSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('read'), ...place, length: z.int().positive().max(MOST_BYTES).default(MOST_BYTES) }),
  z.strictObject({ op: z.literal('write'), ...place, content: z.base64(), truncate: z.boolean().default(true) }),
])

/** Leaves out a field that is zero or empty, and reports a failure in the body, as the guest's agent does. */
export async function fileOperation(
  localSandboxes: LocalSandboxes,
  guest: string,
  request: z.infer<typeof fsSchema>,
): Promise<object> {
  const { path, offset } = request
  if (request.op === 'read') {
    const range = sh`tail -c ${`+${offset + 1}`} ${path} | head -c ${request.length} | base64`
    const { exitCode, stdout } = await localSandboxes.exec(
      guest,
      `${sh`[ -f ${path} ] && wc -c < ${path}`} && ${range}`,
    )
    if (exitCode !== 0) return { error: `open ${path}: no such file or directory` }
    const size = Number.parseInt(stdout, 10)
    const chunk = Buffer.from(stdout.slice(stdout.indexOf('\n')), 'base64')
    const next = offset + chunk.length
    return {
      content: chunk.toString('base64') || undefined,
      size: size || undefined,
      next_offset: next || undefined,
      eof: next >= size || undefined,
    }
  }
  const chunk = Buffer.from(request.content, 'base64')
  const staged = `/tmp/.${crypto.randomUUID()}`
  await localSandboxes.writeFile(guest, staged, chunk)
  const flags = ['bs=64K', `seek=${offset}`, 'oflag=seek_bytes', ...(request.truncate ? [] : ['conv=notrunc'])]
  const { exitCode, stderr } = await localSandboxes.exec(
    guest,
    sh`mkdir -p ${posix.dirname(path)} && dd if=${staged} of=${path} ${flags}; code=$?; rm ${staged}; exit $code`,
  )
  return exitCode === 0 ? { next_offset: offset + chunk.length || undefined } : { error: stderr }
}
