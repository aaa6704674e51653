import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import { z } from 'zod'
import { Refusal, type Request, type Route } from '../../../rehearsal/http.ts'
import { messageOf } from '../../../support/errors.ts'
import { type Account, success } from './account.ts'

const INLINE_BYTES = 5 * 2 ** 20

const encoding = z.enum(['utf8', 'base64']).default('utf8')
const writeSchema = z.strictObject({ path: z.string(), content: z.string(), encoding })
const addressSchema = z.strictObject({ path: z.string(), ttlSeconds: z.int().max(3600).optional() })

interface GuestFile {
  guest: string
  path: string
}

function assertInline(data: Uint8Array): void {
  if (data.length > INLINE_BYTES) throw new Refusal(413, 'The file is over 5 MiB.', 'file_too_large')
}

function failed(error: unknown): never {
  throw new Refusal(400, messageOf(error), 'sandbox_direct_failed')
}

/** The API's file routes, and the signed addresses that a sandbox serves with no key. */
export function fileRoutes(account: Account): { api: Route[]; signed: Route[] } {
  const { localSandboxes } = account
  const signed = new Map<string, GuestFile>()
  let home: string | undefined

  const read = ({ guest, path }: GuestFile): Promise<Uint8Array> => localSandboxes.readFile(guest, path).catch(failed)
  const write = ({ guest, path }: GuestFile, data: Uint8Array): Promise<void> =>
    localSandboxes.writeFile(guest, path, data).catch(failed)

  /** A guest's working directory stands for /home/user. */
  async function locate({ params }: Request, given: string): Promise<GuestFile> {
    const guest = await account.guestOf(params.id)
    home ??= (await localSandboxes.exec(guest, 'pwd')).stdout.trim()
    const path = posix.resolve(home, given)
    if ([home, '/tmp'].some((root) => path.startsWith(`${root}/`))) return { guest, path }
    throw new Refusal(400, 'Path must resolve under /home/user or /tmp.', 'invalid_path')
  }

  function bound({ params }: Request, direction: string): GuestFile {
    const file = signed.get(`${direction}/${params.token}`)
    if (file) return file
    throw new Refusal(403, 'The address is not valid.')
  }

  const signing = (direction: string): Route => ({
    on: `POST /sandboxes/:id/files/${direction}-url`,
    async handle(request) {
      const key = `${direction}/${randomUUID()}`
      signed.set(key, await locate(request, request.json(addressSchema).path))
      return success('file.url', { url: `http://${request.headers.host}/${key}` })
    },
  })

  return {
    api: [
      signing('upload'),
      signing('download'),
      {
        on: 'PUT /sandboxes/:id/files',
        async handle(request) {
          const { path, content, encoding } = request.json(writeSchema)
          const [file, data] = [await locate(request, path), Buffer.from(content, encoding)]
          assertInline(data)
          await write(file, data)
          return success('file.written', { success: true, path, encoding, size: data.length })
        },
      },
      {
        on: 'GET /sandboxes/:id/files',
        async handle(request) {
          const file = await locate(request, request.query.get('path') ?? '')
          const data = await read(file)
          assertInline(data)
          const as = encoding.parse(request.query.get('encoding') ?? undefined)
          const content = Buffer.from(data).toString(as)
          return success('file.read', { success: true, path: file.path, encoding: as, size: data.length, content })
        },
      },
    ],
    signed: [
      { on: 'PUT /upload/:token', handle: (request) => write(bound(request, 'upload'), request.body).then(() => ({})) },
      { on: 'GET /download/:token', handle: async (request) => ({ body: await read(bound(request, 'download')) }) },
    ],
  }
}
