import { once } from 'node:events'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import { runWithOutputFiles } from '../../../rehearsal/output-files.ts'
import { COMMAND_SERVICE } from '../messages.ts'
import { runSchema } from './schemas.ts'
import { statusOf, type Workspace } from './workspace.ts'

/** Starts in the root, like an image with no working directory. A client that hangs up ends nothing. */
async function run(workspace: Workspace, { json, lying, signal }: Request): Promise<Reply> {
  const { instanceId, targetContainerName, command } = json(runSchema)
  const instance = workspace.get(instanceId)
  if (targetContainerName !== instance.data.containers[0].name) {
    throw new Refusal(404, `container ${targetContainerName} was not found`, 'not_found')
  }
  // A command that comes too early is never answered, even after the boot.
  if (instance.phase === 'booting') return once(signal, 'abort').then(() => ({}))
  if (instance.phase !== 'running') {
    throw new Refusal(400, `the instance is ${statusOf(instance)}`, 'failed_precondition')
  }
  if (lying) return { json: {} }
  const argv = ['sh', '-c', 'cd /; exec "$@"', 'sh', ...command.command]
  const { exitCode, stdout, stderr, timedOut } = await runWithOutputFiles(
    workspace.localSandboxes,
    await instance.guest,
    argv,
  )
  if (timedOut) throw new Refusal(504, 'the call took too long')
  const streams = { stdout: Buffer.from(stdout).toString('base64'), stderr: Buffer.from(stderr).toString('base64') }
  return { json: { ...streams, exitCode: exitCode === 0 ? 0 : 1 } }
}

export function commandRoutes(workspace: Workspace): Route[] {
  return [
    { on: `POST ${COMMAND_SERVICE}/RunCommandSync`, operation: 'exec', handle: (request) => run(workspace, request) },
  ]
}
