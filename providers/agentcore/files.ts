import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { CodeInterpreterResult, ToolArguments } from '@aws-sdk/client-bedrock-agentcore'
import { sh } from '../../support/quoting.ts'
import { ProviderError } from '../errors.ts'
import { unexpectedReply } from '../kit/replies.ts'
import { operand } from '../kit/shell-arguments.ts'
import type { Api } from './client.ts'
import { runCommand } from './exec.ts'
import { callOf, invoke, reasonOf } from './tools.ts'

/** In base64 this stays under the limit on a request, 100 MB. */
const LARGEST_WRITE = 64 * 2 ** 20

/** The file tools reach only into the working directory, so any other file passes through it, by a command. */
const isReachable = (path: string): boolean => !posix.isAbsolute(path) && !path.split('/').includes('..')

const stagingName = (): string => `.sandbox-bench-${randomUUID()}`

async function useTool(
  api: Api,
  id: string,
  name: 'writeFiles' | 'readFiles',
  input: ToolArguments,
  signal: AbortSignal,
): Promise<CodeInterpreterResult[]> {
  const results = await invoke(api, id, name, input, signal)
  const failed = results.find(({ isError }) => isError)
  if (failed) throw new ProviderError('other', reasonOf(failed), { call: callOf(name) })
  if (results.length === 0) throw unexpectedReply(callOf(name), 'it has no result', results)
  return results
}

async function run(api: Api, id: string, command: string, signal: AbortSignal): Promise<void> {
  const { exitCode, stdout, stderr } = await runCommand(api, id, command, signal)
  if (exitCode !== 0) throw new ProviderError('other', (stderr || stdout).trim() || `a copy ended with ${exitCode}`)
}

export async function writeFile(
  api: Api,
  id: string,
  path: string,
  data: Uint8Array,
  signal: AbortSignal,
): Promise<void> {
  // An empty blob might pass for an absent one.
  const write = (to: string, blob: Uint8Array): Promise<unknown> =>
    useTool(api, id, 'writeFiles', { content: [{ path: to, ...(blob.length > 0 ? { blob } : { text: '' }) }] }, signal)
  if (isReachable(path) && data.length <= LARGEST_WRITE) return void (await write(path, data))
  const parts = Array.from({ length: Math.ceil(data.length / LARGEST_WRITE) || 1 }, stagingName)
  for (const [index, part] of parts.entries())
    await write(part, data.subarray(index * LARGEST_WRITE, (index + 1) * LARGEST_WRITE))
  const file = operand(path)
  const join = sh`mkdir -p ${posix.dirname(file)} && cat ${parts} > ${file}`
  await run(api, id, `(${join}; code=$?; ${sh`rm -f ${parts}`}; exit $code)`, signal)
}

export async function readFile(api: Api, id: string, path: string, signal: AbortSignal): Promise<Uint8Array> {
  if (!isReachable(path)) {
    const copy = stagingName()
    await run(api, id, sh`cp ${operand(path)} ${copy}`, signal)
    return readFile(api, id, copy, signal).finally(() => run(api, id, sh`rm -f ${copy}`, signal))
  }
  const results = await useTool(api, id, 'readFiles', { paths: [path] }, signal)
  const resource = results.flatMap(({ content = [] }) => content).find((block) => block.resource)?.resource
  if (resource?.blob) return resource.blob
  if (resource?.text !== undefined) return Buffer.from(resource.text)
  throw unexpectedReply(callOf('readFiles'), `it does not hold ${path}`, results)
}
