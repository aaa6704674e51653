import { z } from 'zod'
import type { Connection } from '../contract.ts'
import { warmUp } from '../kit/creation.ts'
import { accepted, openApi } from './api.ts'
import { type CreateSettings, createSandbox } from './create.ts'
import { execIn } from './exec.ts'
import { fileMethods } from './files.ts'
import { deleteSandbox, listSandboxes, sandboxPath, stateOf } from './sandboxes.ts'
import { savedSnapshots } from './snapshots.ts'

const hostReply = z.object({ url: z.url() })

export function openConnection(base: string, key: string, settings: CreateSettings): Connection {
  const api = openApi(base, key)
  return {
    prepare: warmUp((signal) => api.call('GET /me', { reply: accepted, signal })),
    create: (request) => createSandbox(api, request, settings),
    exec: (id, command, request) => execIn(api, id, command, request),
    destroy: (id, call) => deleteSandbox(api, id, call),
    state: (id, call) => stateOf(api, id, call),
    list: (labels, call) => listSandboxes(api, labels, call),
    async url(id, port, { signal }) {
      const body = { port, public: true }
      return (await api.call(`POST ${sandboxPath(id)}/host`, { reply: hostReply, body, signal })).url
    },
    ...fileMethods(api),
    ...savedSnapshots(api),
  }
}
