import { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import { head } from '../../support/text.ts'
import type { Answer } from '../e2b/protocol/client.ts'
import { isNotFound } from '../e2b/protocol/failures.ts'
import { checkedReply, unexpectedReply } from '../kit/replies.ts'

export const sandboxReply = z.object({
  sandboxID: z.string().min(1),
  envdVersion: z.string().min(1),
  envdAccessToken: z.string().nullish(),
  trafficAccessToken: z.string().nullish(),
  domain: z.string().nullish(),
})

export const listedReply = z.object({
  sandboxID: z.string().min(1),
  metadata: z.record(z.string(), z.string()).nullish(),
})

export const snapshotReply = z.object({ snapshotID: z.string().min(1), names: z.array(z.string()).nullish() })

function settled(request: Promise<Answer<unknown>>): Promise<Answer<unknown>> {
  return request.catch((error: unknown) => {
    throw error instanceof SyntaxError ? unexpectedReply('Novita', 'it is not JSON') : error
  })
}

/** The data of a reply of this shape. A refusal is worded as the SDK's are, for `failureOf` to class and redact. */
export async function dataOf<T>(request: Promise<Answer<unknown>>, schema: z.ZodType<T>): Promise<T> {
  const { data, error, response } = await settled(request)
  if (!response.ok) throw new Error(`${response.status}: ${head(messageOf(error), 500)}`)
  return checkedReply(schema, data, 'Novita')
}

/** Whether the subject was there. A 404 that is not the API's own comes from a wrong address, and says nothing. */
export async function found(request: Promise<Answer<unknown>>): Promise<boolean> {
  const { error, response } = await settled(request)
  if (response.status === 404 && isNotFound(error)) return false
  await dataOf(request, z.unknown())
  return true
}

/** A page of a listing, whose cursor is in a header. An empty one may be `null`. */
export async function pageFrom<T>(
  request: Promise<Answer<unknown>>,
  item: z.ZodType<T>,
): Promise<{ items: T[]; next: string | null }> {
  const items = await dataOf(request, z.array(item).nullable())
  return { items: items ?? [], next: (await request).response.headers.get('x-next-token') }
}
