import type { Sandbox } from 'modal'
import { messageOf } from '../../support/errors.ts'
import type { SnapshotRequest } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import type { Client } from './client.ts'
import type { Status } from './errors.ts'
import { wholeSeconds } from './options.ts'
import type { RetryRule } from './sdk-internals.ts'

/** The SDK's own 55 s is too short for a large filesystem. */
const SNAPSHOT_MS = 10 * 60_000

/**
 * An image has no name until its id is known, so the only way to learn the id after a lost reply is to repeat the
 * request, which is idempotent. That is allowed once; the image is then deleted and the attempt still fails.
 */
export async function takeSnapshot(client: Client, sandbox: Sandbox, request: SnapshotRequest): Promise<string> {
  const { signal, ttlMs } = request
  const failures: Status[] = []
  const once: RetryRule = (_method, status) => failures.push(status) === 1
  const take = (): Promise<{ imageId: string }> =>
    sandbox.snapshotFilesystem({ ttlMs: wholeSeconds(ttlMs), timeoutMs: SNAPSHOT_MS })
  const { imageId } = await client.run(signal, take, once)
  if (failures.length === 0) return imageId
  await client
    .run(client.closed, () => client.sdk.images.delete(imageId))
    .catch((error: unknown) => {
      throw new ProviderError('other', `Snapshot ${imageId} failed, and stays until it expires: ${messageOf(error)}`)
    })
  throw client.classify(failures[0])
}
