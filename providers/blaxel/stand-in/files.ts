import { hash, randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import { z } from 'zod'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { messageOf } from '../../../support/errors.ts'
import type { Edge } from './edge.ts'

const completionSchema = z.object({ parts: z.array(z.object({ partNumber: z.int(), etag: z.string() })).min(1) })

interface Upload {
  path: string
  parts: Map<number, Uint8Array>
}

async function fileOf({ headers, body }: Request): Promise<Uint8Array> {
  const type = { 'content-type': headers['content-type'] ?? '' }
  const form = await new Response(new Uint8Array(body), { headers: type }).formData().catch(() => undefined)
  const file = form?.get('file')
  if (file instanceof Blob) return file.bytes()
  throw new Refusal(400, "missing 'file' field in multipart form")
}

/** The file API inside a sandbox, for absolute paths. */
export function fileRoutes(reached: Edge, localSandboxes: LocalSandboxes): Route[] {
  const uploads = new Map<string, Upload>()
  const pathOf = ({ params }: Request): string => posix.resolve('/', params.path ?? '')

  async function write(request: Request, path: string, data: Uint8Array): Promise<Reply> {
    await localSandboxes.writeFile(await reached(request).guest, path, data).catch((error: unknown) => {
      throw new Refusal(422, `error writing binary file: ${messageOf(error)}`)
    })
    return { json: { message: 'Binary file uploaded successfully', path } }
  }

  function uploadOf(request: Request): Upload {
    reached(request)
    const upload = uploads.get(request.params.upload ?? '')
    if (upload) return upload
    throw new Refusal(404, 'upload not found')
  }

  return [
    {
      on: 'GET /edge/:name/filesystem/:path',
      async handle(request) {
        const [guest, path] = [await reached(request).guest, pathOf(request)]
        const body = await localSandboxes.readFile(guest, path).catch(() => undefined)
        if (body) return { body, headers: { 'content-length': String(body.length) } }
        if ((await localSandboxes.exec(guest, ['test', '-d', path])).exitCode === 0)
          return { json: { path, files: [] } }
        throw new Refusal(404, `stat ${path}: no such file or directory`)
      },
    },
    {
      on: 'PUT /edge/:name/filesystem/:path',
      handle: async (request) => write(request, pathOf(request), await fileOf(request)),
    },
    {
      on: 'POST /edge/:name/filesystem-multipart/initiate/:path',
      handle(request) {
        reached(request)
        const [uploadId, path] = [randomUUID(), pathOf(request)]
        uploads.set(uploadId, { path, parts: new Map() })
        return { json: { uploadId, path } }
      },
    },
    {
      on: 'PUT /edge/:name/filesystem-multipart/:upload/part',
      async handle(request) {
        const [partNumber, data] = [Number(request.query.get('partNumber')), await fileOf(request)]
        uploadOf(request).parts.set(partNumber, data)
        return { json: { partNumber, etag: hash('md5', data), size: data.length } }
      },
    },
    {
      on: 'POST /edge/:name/filesystem-multipart/:upload/complete',
      handle(request) {
        const { path, parts } = uploadOf(request)
        const chunks = request.json(completionSchema).parts.map(({ partNumber, etag }) => {
          const data = parts.get(partNumber)
          if (data && hash('md5', data) === etag) return data
          throw new Refusal(500, `failed to complete upload: part ${partNumber} does not match`)
        })
        uploads.delete(request.params.upload ?? '')
        return write(request, path, Buffer.concat(chunks))
      },
    },
    {
      on: 'DELETE /edge/:name/filesystem-multipart/:upload/abort',
      handle(request) {
        uploadOf(request)
        uploads.delete(request.params.upload ?? '')
        return { json: { message: 'Multipart upload aborted successfully' } }
      },
    },
  ]
}
