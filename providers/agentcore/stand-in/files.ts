import { isUtf8 } from 'node:buffer'
import { z } from 'zod'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { messageOf } from '../../../support/errors.ts'

const file = z.object({ path: z.string(), text: z.string().optional(), blob: z.base64().optional() })

export const fileTools = [
  z.object({ name: z.literal('writeFiles'), arguments: z.object({ content: z.tuple([file]) }) }),
  z.object({ name: z.literal('readFiles'), arguments: z.object({ paths: z.tuple([z.string()]) }) }),
] as const

type FileTool = z.infer<(typeof fileTools)[number]>

async function blockOf(localSandboxes: LocalSandboxes, guest: string, tool: FileTool): Promise<object> {
  const path = tool.name === 'readFiles' ? tool.arguments.paths[0] : tool.arguments.content[0].path
  if (/^\/|(^|\/)\.\.(\/|$)/.test(path)) throw new Error(`Invalid file path ${path}`)
  if (tool.name === 'writeFiles') {
    const [{ text = '', blob }] = tool.arguments.content
    await localSandboxes.writeFile(guest, `./${path}`, blob ? Buffer.from(blob, 'base64') : Buffer.from(text))
    return { type: 'text', text: 'Successfully wrote all 1 files' }
  }
  const data = Buffer.from(await localSandboxes.readFile(guest, path))
  const content = isUtf8(data) ? { text: data.toString() } : { blob: data.toString('base64') }
  return { type: 'resource', resource: { uri: `file:///${path}`, ...content } }
}

/** The tool's result. Text comes back as text, and a failure is a result too. */
export function useFileTool(localSandboxes: LocalSandboxes, guest: string, tool: FileTool): Promise<object> {
  return blockOf(localSandboxes, guest, tool).then(
    (block) => ({ content: [block], isError: false }),
    (error: unknown) => ({ content: [{ type: 'text', text: messageOf(error) }], isError: true }),
  )
}
