import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { runWithOutputFiles } from '../../../rehearsal/output-files.ts'
import { withDeadline } from '../../../support/deadline.ts'
import type { Account } from './account.ts'

const executeSchema = z.strictObject({ command: z.string().regex(/\S/), timeout: z.int().min(0).default(10) })

/**
 * As the daemon does: pipes the command to a shell in a process group of its own, merges the streams and waits
 * for them to close. A timeout kills the group and discards the output; a client that hangs up changes nothing.
 */
async function runAsDaemon(
  localSandboxes: LocalSandboxes,
  guest: string,
  command: string,
  seconds: number,
): Promise<Reply> {
  const runOptions = { input: command, leader: true, merged: true, timeoutMs: seconds * 1000 || undefined }
  const { exitCode, stdout, timedOut } = await runWithOutputFiles(localSandboxes, guest, ['sh'], runOptions)
  if (timedOut) throw new Refusal(408, 'command execution timeout', 'PROCESS_EXECUTION_TIMEOUT')
  return { json: { exitCode: exitCode ?? -1, result: stdout } }
}

async function execute(account: Account, { params, json, lying }: Request): Promise<Reply> {
  const { command, timeout } = json(executeSchema)
  if (lying) return { json: { exitCode: 0, result: '' } }
  const running = runAsDaemon(account.localSandboxes, account.guestOf(params.id), command, timeout)
  const { proxyTimeoutMs } = account.behaviour
  if (proxyTimeoutMs === undefined) return running
  return withDeadline(proxyTimeoutMs, () => running).catch(() => {
    throw new Refusal(408, 'request timeout')
  })
}

async function upload(account: Account, { params, headers, body }: Request): Promise<Reply> {
  const guest = account.guestOf(params.id)
  const type = { 'content-type': headers['content-type'] ?? '' }
  const form = await new Response(new Uint8Array(body), { headers: type }).formData()
  const [path, file] = [form.get('files[0].path'), form.get('files[0].file')]
  if (typeof path !== 'string' || !(file instanceof Blob)) throw new Refusal(400, 'A path and a file are required')
  await account.localSandboxes.writeFile(guest, await account.resolve(guest, path.trim()), await file.bytes())
  return {}
}

async function download(account: Account, { params, json }: Request): Promise<Reply> {
  const guest = account.guestOf(params.id)
  const [path] = json(z.strictObject({ paths: z.tuple([z.string()]) })).paths
  const data = await account.localSandboxes.readFile(guest, await account.resolve(guest, path)).catch(() => undefined)
  const absence = { message: `file not found: ${path}`, statusCode: 404, code: 'FILE_NOT_FOUND' }
  const encoded = Buffer.from(path).toString('hex').replace(/../g, '%$&')
  const boundary = randomUUID()
  const head = [
    `--${boundary}`,
    `Content-Disposition: form-data; name="${data ? 'file' : 'error'}"; filename*=utf-8''${encoded}`,
    `Content-Type: application/${data ? 'octet-stream' : 'json'}\r\n\r\n`,
  ].join('\r\n')
  const parts = [
    Buffer.from(head),
    data ?? Buffer.from(JSON.stringify(absence)),
    Buffer.from(`\r\n--${boundary}--\r\n`),
  ]
  return { headers: { 'content-type': `multipart/form-data; boundary=${boundary}` }, body: Buffer.concat(parts) }
}

export function toolboxRoutes(account: Account): Route[] {
  return [
    { on: 'POST /toolbox/:id/process/execute', operation: 'exec', handle: (request) => execute(account, request) },
    { on: 'POST /toolbox/:id/files/bulk-upload', handle: (request) => upload(account, request) },
    { on: 'POST /toolbox/:id/files/bulk-download', handle: (request) => download(account, request) },
  ]
}
