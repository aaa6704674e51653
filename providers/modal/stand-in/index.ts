import { randomBytes } from 'node:crypto'
import type { StandIn, StandInFactory } from '../../../rehearsal/contract.ts'
import { Code } from '../errors.ts'
import { controlPlane } from './control.ts'
import { type LoggedCall, Refusal, serveGrpc } from './grpc.ts'
import { router } from './router.ts'
import { type Behaviour, Workspace } from './workspace.ts'

export interface ModalStandIn extends StandIn {
  behaviour: Behaviour
  /** The latest calls to either service. */
  requests: LoggedCall[]
  /** Refuses the next call of a method with a gRPC status. */
  refuseNext(method: string, code: number, message: string): void
  /** Cuts the connections to the command router. */
  cutRouter(): void
}

const LOG_LENGTH = 1000

const start: StandInFactory<ModalStandIn> = async ({ localSandboxes, faults, limits }) => {
  const workspace = new Workspace(localSandboxes, limits)
  const [tokenId, tokenSecret] = [`ak-${randomBytes(11).toString('hex')}`, `as-${randomBytes(11).toString('hex')}`]
  const requests: LoggedCall[] = []
  const refusals = new Map<string, Refusal>()

  function note(call: LoggedCall): void {
    if (requests.push(call) > LOG_LENGTH) requests.shift()
    const refusal = refusals.get(call.method)
    refusals.delete(call.method)
    if (refusal) throw refusal
  }

  const commands = await serveGrpc({
    name: 'modal.task_command_router.TaskCommandRouter',
    methods: router(workspace),
    faults,
    admit: note,
  })
  const control = await serveGrpc({
    name: 'modal.client.ModalClient',
    // The SDK insists on https here, and then dials in plain text because the control plane is on loopback.
    methods: controlPlane(workspace, `https://${commands.address}`),
    faults,
    admit(call) {
      note(call)
      if (call.headers['x-modal-token-id'] !== tokenId || call.headers['x-modal-token-secret'] !== tokenSecret) {
        throw new Refusal(Code.UNAUTHENTICATED, 'The token id or secret is not valid')
      }
    },
  })

  return {
    env: { MODAL_TOKEN_ID: tokenId, MODAL_TOKEN_SECRET: tokenSecret, MODAL_SERVER_URL: `http://${control.address}` },
    behaviour: workspace.behaviour,
    requests,
    refuseNext: (method, code, message) => void refusals.set(method, new Refusal(code, message)),
    cutRouter: commands.hangUp,
    remaining: () => workspace.remaining(),
    close() {
      control.close()
      commands.close()
      return workspace.close()
    },
  }
}

export default start
