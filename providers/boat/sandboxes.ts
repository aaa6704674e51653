import { z } from 'zod'
import type { Call, Labels, Listed, State } from '../contract.ts'
import { allPages, unexpectedReply } from '../kit/replies.ts'
import type { Rest } from '../kit/rest.ts'
import { hasLabels } from '../labels.ts'
import { accepted, asDeletionFailure } from './api.ts'

const PAGE_LIMIT = 100

/** A cancelled sandbox has only its id, state and error. */
const sandboxSchema = z.object({
  id: z.string().min(1),
  state: z.string(),
  error: z.string().nullish(),
  labels: z.record(z.string(), z.string()).nullish(),
  vcpu: z.number().nullish(),
  memoryGB: z.number().nullish(),
})

export type SandboxRecord = z.infer<typeof sandboxSchema>

const pageSchema = z.object({
  sandboxes: z.array(sandboxSchema),
  pageInfo: z.object({ nextCursor: z.string().nullish(), hasMore: z.boolean() }).optional(),
})

export const sandboxReply = z.object({ sandbox: sandboxSchema })

export const sandboxPath = (id: string): string => `/sandboxes/${encodeURIComponent(id)}`

export async function readSandbox(api: Rest, id: string, { signal }: Call): Promise<SandboxRecord | undefined> {
  return (await api.find(`GET ${sandboxPath(id)}`, { reply: sandboxReply, signal }))?.sandbox
}

/** An archived sandbox can be resumed, so it is live. A cancelled one never had a machine, and has been removed. */
export async function stateOf(api: Rest, id: string, call: Call): Promise<State> {
  const sandbox = await readSandbox(api, id, call)
  return sandbox && sandbox.state !== 'cancelled' ? 'live' : 'gone'
}

/** The operation in the reply is not followed: it can stay `blocked` after the sandbox has gone. */
export async function deleteSandbox(api: Rest, id: string, { signal }: Call): Promise<void> {
  await api
    .find(`DELETE ${sandboxPath(id)}`, { reply: accepted, headers: { 'x-ascii-confirm-delete': id }, signal })
    .catch(asDeletionFailure)
}

export async function listSandboxes(api: Rest, labels: Labels, { signal }: Call): Promise<Listed[]> {
  // One label narrows the listing, and all of them are matched here.
  const label = Object.entries(labels)[0]?.join('=')
  const all = await allPages(async (cursor) => {
    const query = { limit: String(PAGE_LIMIT), ...(label && { label }), ...(cursor && { cursor }) }
    const { sandboxes, pageInfo } = await api.call('GET /sandboxes', { reply: pageSchema, query, signal })
    const more = pageInfo?.hasMore ?? sandboxes.length >= PAGE_LIMIT
    if (more && !pageInfo?.nextCursor)
      throw unexpectedReply('GET /sandboxes', 'more pages, but no cursor', { pageInfo })
    return { items: sandboxes, next: more ? pageInfo?.nextCursor : undefined }
  })
  return all
    .map((each) => ({ id: each.id, labels: each.labels ?? {} }))
    .filter((each) => hasLabels(each.labels, labels))
}
