import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import type { ExecOutput } from '../../contract.ts'
import { WORKDIR } from '../../local/filesystem.ts'
import type { Account } from './account.ts'
import { newId } from './records.ts'
import { commandSchema, killSchema } from './schemas.ts'

interface Running {
  record: { id: string; name: string; args: string[]; cwd: string; sessionId: string; startedAt: number }
  kill: AbortController
  done: Promise<ExecOutput & { durationMs: number }>
}

const KILLED = 137
/** Commands are remembered, with their output, for a client that has to reconnect. */
const REMEMBERED_MS = 60_000

const line = (record: object): string => `${JSON.stringify(record)}\n`
const started = ({ record }: Running): object => ({ command: { ...record, exitCode: null } })
const ndjson = (body: AsyncIterable<string>): Reply => ({ headers: { 'content-type': 'application/x-ndjson' }, body })

async function finished({ record, done }: Running): Promise<object> {
  const { exitCode, durationMs } = await done
  return { command: { ...record, exitCode: exitCode ?? KILLED, durationMs } }
}

async function* logs({ done }: Running): AsyncGenerator<string> {
  const output = await done
  for (const stream of ['stdout', 'stderr'] as const) {
    for (const [data] of output[stream].matchAll(/.{1,16384}/gsu)) yield line({ stream, data })
  }
}

async function* follow(command: Running, withLogs: boolean, cut: boolean): AsyncGenerator<string> {
  yield line(started(command))
  for await (const record of withLogs ? logs(command) : []) {
    yield record
    if (cut) break
  }
  if (cut) {
    // Lets what was written reach the client first.
    await sleep(50)
    throw new Error('The stream is cut.')
  }
  yield line(await finished(command))
}

export function commandRoutes(account: Account, localSandboxes: LocalSandboxes): Route[] {
  const commands = new Map<string, Running>()

  function named({ params }: Request): Running {
    const command = commands.get(params.id ?? '')
    if (command?.record.sessionId === account.session(params.session).id) return command
    throw new Refusal(404, `Command ${params.id} was not found`)
  }

  async function start({ params, json, lying }: Request): Promise<Reply> {
    const { command: name, args, env, timeout, wait, logs = false } = json(commandSchema)
    const session = account.session(params.session)
    const guest = await account.guestOf(session)
    const record = { id: newId('cmd'), name, args, cwd: WORKDIR, sessionId: session.id, startedAt: Date.now() }
    const variables = Object.entries(env).map((pair) => pair.join('='))
    const argv = [...(variables.length > 0 ? ['env', ...variables] : []), name, ...args]
    // Not the request's signal: a client that hangs up leaves its command running.
    const kill = new AbortController()
    const silent = { stdout: '', stderr: '' }
    const run = lying
      ? Promise.resolve({ exitCode: 0, ...silent })
      : localSandboxes.exec(guest, argv, { timeoutMs: timeout, signal: kill.signal })
    const done = run
      .catch(() => ({ exitCode: KILLED, ...silent }))
      .then((output) => ({ ...output, durationMs: Date.now() - record.startedAt }))
      .finally(() => setTimeout(() => commands.delete(record.id), REMEMBERED_MS).unref())
    const command = { record, kill, done }
    commands.set(record.id, command)
    return wait ? ndjson(follow(command, logs, account.behaviour.cutStreams)) : { json: started(command) }
  }

  return [
    { on: 'POST /v2/sandboxes/sessions/:session/cmd', operation: 'exec', handle: start },
    { on: 'GET /v2/sandboxes/sessions/:session/cmd/:id/logs', handle: (request) => ndjson(logs(named(request))) },
    {
      on: 'GET /v2/sandboxes/sessions/:session/cmd/:id',
      handle: async (request) => ({ json: await (request.query.has('wait') ? finished : started)(named(request)) }),
    },
    {
      on: 'POST /v2/sandboxes/sessions/:session/cmd/:id/kill',
      async handle(request) {
        request.json(killSchema)
        const command = named(request)
        command.kill.abort()
        return { json: await finished(command) }
      },
    },
  ]
}
