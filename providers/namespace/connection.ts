import type { Connection } from '../contract.ts'
import { warmUp } from '../kit/creation.ts'
import { execFramed } from '../kit/framed-exec.ts'
import type { Access } from './access.ts'
import { openApi } from './api.ts'
import { sender } from './exec.ts'
import { Instances } from './instances.ts'
import { listReply } from './messages.ts'

export function openConnection(access: Access): Connection {
  const api = openApi(access)
  const instances = new Instances(api)

  return {
    prepare: warmUp((signal) =>
      api.compute.call('POST /ListInstances', { body: { maxEntries: 1 }, reply: listReply, signal }),
    ),
    create: (request) => instances.create(request),
    // Framed, because Namespace reports every failure as exit code 1 and buffers all the output.
    exec: async (id, command, request) =>
      execFramed(sender(await instances.commands(id, request.signal), id), command, request),
    destroy: (id, { signal }) => instances.destroy(id, signal),
    state: (id, { signal }) => instances.state(id, signal),
    list: (labels, { signal }) => instances.list(labels, signal),
    url: (id, port, { signal }) => instances.url(id, port, signal),
  }
}
