import { Refusal, type Request } from '../../../rehearsal/http.ts'
import type { SandboxStore } from '../../../rehearsal/sandbox-store.ts'
import type { Behaviour } from './control.ts'
import { type SandboxData, type SandboxEntry, statusOf } from './records.ts'

/** An error of the gateway's own, which has a shape of its own. */
export class GatewayRefusal extends Refusal {}

/** The sandbox that the gateway passes a request to. */
export type Edge = (request: Request) => SandboxEntry

/** A request may have 5 MiB of a file, and its form around that. */
const LARGEST_REQUEST = 5 * 2 ** 20 + 4096

export function edgeOf(sandboxStore: SandboxStore<SandboxData>, behaviour: Behaviour): Edge {
  return ({ params, body }) => {
    if (body.length > LARGEST_REQUEST) throw new GatewayRefusal(413, 'Too large', 'REQUEST_ENTITY_TOO_LARGE')
    const box = sandboxStore.records.get(params.name ?? '')
    if (!box || ['DELETING', 'TERMINATED'].includes(statusOf(box))) {
      throw new GatewayRefusal(404, 'Workload not found', 'WORKLOAD_NOT_FOUND')
    }
    const early = behaviour.earlyRequests?.shift()
    if (early === 502) throw new Refusal(502, 'Bad Gateway')
    if (early || statusOf(box) !== 'DEPLOYED') {
      throw new GatewayRefusal(404, 'The workload is not available', 'WORKLOAD_UNAVAILABLE')
    }
    box.data.lastUsedAt = Date.now()
    return box
  }
}
