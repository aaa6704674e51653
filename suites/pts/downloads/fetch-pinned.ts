import { hash } from 'node:crypto'
import pRetry, { AbortError } from 'p-retry'
import { type Dispatcher, fetch } from 'undici'
import type { PinnedFile } from './contract.ts'

/** Adds the rest of the file to `chunks`, which keeps what has arrived if the connection breaks. */
async function fetchRest(url: string, chunks: Uint8Array[], dispatcher: Dispatcher): Promise<void> {
  const offset = chunks.reduce((sum, { length }) => sum + length, 0)
  const headers = { 'accept-encoding': 'identity', ...(offset > 0 && { range: `bytes=${offset}-` }) }
  const response = await fetch(url, { headers, dispatcher })
  if (response.status === 416 || response.status === 200) chunks.length = 0
  if (!response.ok) {
    await response.body?.cancel()
    throw new (response.status === 404 ? AbortError : Error)(`HTTP ${response.status}`)
  }
  for await (const chunk of response.body ?? []) chunks.push(chunk)
}

/** Downloads a file on the runner, in up to three tries, and throws unless it has the pinned checksum. */
export function fetchPinned({ url, sha256 }: PinnedFile, dispatcher: Dispatcher): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  const attempt = async (): Promise<Buffer> => {
    await fetchRest(url, chunks, dispatcher).catch((error: Error) => {
      // fetch throws a TypeError, which p-retry takes for a bug, and keeps the reason in its cause.
      throw error instanceof TypeError ? new Error(reasonOf(error)) : error
    })
    const data = Buffer.concat(chunks.splice(0))
    const found = hash('sha256', data)
    if (found === sha256) return data
    throw new Error(`it has the SHA-256 ${found}, and not ${sha256}`)
  }
  return pRetry(attempt, { retries: 2 })
}

function reasonOf(error: Error): string {
  return error.cause instanceof Error
    ? reasonOf(error.cause)
    : error.message || String((error as { code?: string }).code)
}
