import { z } from 'zod'
import { Refusal, type Route } from '../../../rehearsal/http.ts'
import type { Account } from './account.ts'

export function fileRoutes(account: Account): Route[] {
  return [
    {
      on: 'POST /v1/devboxes/:id/upload_file',
      async handle({ params, headers, body }) {
        const guest = await account.running(params.id).guest
        const upload = new Response(new Uint8Array(body), {
          headers: { 'content-type': headers['content-type'] ?? '' },
        })
        const form = await upload.formData()
        const [path, file] = [form.get('path'), form.get('file')]
        if (typeof path !== 'string' || !(file instanceof Blob)) throw new Refusal(400, 'path and file are required')
        await account.localSandboxes.writeFile(guest, path, await file.bytes())
        return { json: {} }
      },
    },
    {
      on: 'POST /v1/devboxes/:id/download_file',
      async handle({ params, json }) {
        const { path } = json(z.strictObject({ path: z.string() }))
        const body = await account.localSandboxes.readFile(await account.running(params.id).guest, path).catch(() => {
          throw new Refusal(404, `File ${path} not found`)
        })
        return { headers: { 'content-type': 'application/octet-stream' }, body }
      },
    },
  ]
}
