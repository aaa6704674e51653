import type { IncomingHttpHeaders } from 'node:http2'
import { z } from 'zod'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { sh } from '../../../support/quoting.ts'
import { WORKDIR as GUEST_HOME } from '../../local/filesystem.ts'
import { Code } from '../errors.ts'
import { type Method, method, Refusal } from './grpc.ts'
import type { Requests } from './messages.ts'
import { type Exec, newId, type SandboxEntry, type Workspace } from './workspace.ts'

type Ended = Awaited<Exec['done']>

const FILE_TOOL = '/__modal/.bin/modal-sandbox-fs-tools'
const ARGUMENT_BYTES = 2 ** 16
/** Odd, so that chunks split characters. */
const CHUNK_BYTES = 65_521
const SIGKILL = 9

const file = z.object({ path: z.string().startsWith('/') })
const fileOrder = z.union([z.object({ ReadFile: file }), z.object({ WriteFile: file })])

const exited = (code: number, ...streams: Uint8Array[]): Ended => ({ exit: { code }, streams })

/** Imitates the program that Modal mounts in every sandbox, through which the SDK moves files. */
async function fileTool(
  localSandboxes: LocalSandboxes,
  guest: string,
  argument: string,
  input: Promise<Uint8Array>,
): Promise<Ended> {
  const order = fileOrder.parse(JSON.parse(argument))
  const { path } = 'ReadFile' in order ? order.ReadFile : order.WriteFile
  try {
    if ('ReadFile' in order) return exited(0, await localSandboxes.readFile(guest, path))
    await localSandboxes.writeFile(guest, path, await input)
    return exited(0)
  } catch {
    const [error_kind, message] =
      'ReadFile' in order ? ['NotFound', 'path does not exist'] : ['PermissionDenied', 'permission denied']
    return exited(1, Buffer.alloc(0), Buffer.from(JSON.stringify({ error_kind, message })))
  }
}

/** Modal leaves stdin open, so a command that reads it waits for ever. */
function withOpenStdin(argv: string[]): string {
  const pipe = `"\${TMPDIR:-/tmp}/${newId('stdin')}"`
  return `mkfifo ${pipe} 2>/dev/null && exec <>${pipe} && rm ${pipe}; ${sh`exec ${argv}`}`
}

/** Root's home is /root, as on Modal. A guest with no isolation stays in its own folder, since the rest is the host's. */
function startIn(workdir: string): string {
  return sh`if [ "$HOME" = ${GUEST_HOME} ]; then HOME=/root; cd ${workdir || '/'} || exit; fi; `
}

function launch(
  localSandboxes: LocalSandboxes,
  guest: string,
  { argv, timeout, workdir }: Requests['ExecOrder'],
): Exec {
  const input = Promise.withResolvers<Uint8Array>()
  const run = async (): Promise<Ended> => {
    if (argv[0] === FILE_TOOL) return fileTool(localSandboxes, guest, argv[1] ?? '', input.promise)
    const { exitCode, stdout, stderr } = await localSandboxes.exec(guest, startIn(workdir) + withOpenStdin(argv), {
      timeoutMs: timeout * 1000 || undefined,
    })
    const exit = exitCode === null ? { signal: SIGKILL } : { code: exitCode }
    return { exit, streams: [Buffer.from(stdout), Buffer.from(stderr)] }
  }
  const done = run().catch(() => {
    throw new Refusal(Code.FAILED_PRECONDITION, 'The command was lost, or its task has ended')
  })
  // Nobody need ever ask for the result.
  done.catch(() => {})
  return { done, input: input.resolve }
}

/** The methods of `modal.task_command_router.TaskCommandRouter`, which runs beside the sandboxes. */
export function router(workspace: Workspace): Record<string, Method> {
  const { localSandboxes, images } = workspace
  /** By the request's idempotency key. */
  const snapshots = new Map<string, Promise<string>>()

  function taskOf(task: string | undefined, headers: IncomingHttpHeaders): SandboxEntry {
    const box = workspace.running().find((each) => each.task === task && !each.ending)
    if (!box) throw new Refusal(Code.NOT_FOUND, `Task '${task}' is not running`)
    if (headers.authorization !== `Bearer ${box.jwt}`) throw new Refusal(Code.UNAUTHENTICATED, 'Invalid token')
    return box
  }

  function execOf(query: Requests['ExecQuery'] | null, headers: IncomingHttpHeaders): Exec {
    const exec = taskOf(query?.task, headers).execs.get(query?.exec ?? '')
    if (!exec) throw new Refusal(Code.NOT_FOUND, `Exec '${query?.exec}' not found`)
    return exec
  }

  async function snapshotOf(box: SandboxEntry, lifetime: number): Promise<string> {
    const id = newId('im')
    images.set(id, { built: true, snapshot: await localSandboxes.snapshot(await box.guest) })
    if (lifetime > 0) workspace.after(lifetime, () => void workspace.deleteImage(id).catch(() => {}))
    return id
  }

  return {
    TaskExecStart: method(
      'ExecOrder',
      'Empty',
      async (order, { headers, lying }) => {
        const box = taskOf(order.task, headers)
        if (order.argv.length === 0 || Buffer.byteLength(order.argv.join('')) > ARGUMENT_BYTES) {
          throw new Refusal(Code.INVALID_ARGUMENT, `A command needs 1 to ${ARGUMENT_BYTES} bytes of arguments`)
        }
        const guest = await box.guest
        if (box.execs.has(order.exec)) return {}
        box.execs.set(
          order.exec,
          lying ? { done: Promise.resolve(exited(0)), input() {} } : launch(localSandboxes, guest, order),
        )
        return {}
      },
      'exec',
    ),

    TaskExecWait: method('ExecQuery', 'Exit', async (query, { headers }) => (await execOf(query, headers).done).exit),

    TaskExecStdioRead: method('ExecQuery', 'Chunk', async (query, { headers }) => {
      const { streams } = await execOf(query, headers).done
      const rest = streams[query.stream]?.subarray(query.offset) ?? Buffer.alloc(0)
      return Array.from({ length: Math.ceil(rest.length / CHUNK_BYTES) }, (_, index) => ({
        data: rest.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
      }))
    }),

    TaskExecStdinWriteStream: method('Input', 'Empty', ({ start }, { headers, all }) => {
      execOf(start, headers).input(Buffer.concat(all.map(({ data }) => Buffer.from(data))))
      return {}
    }),

    TaskSnapshotFilesystem: method(
      'SnapshotOrder',
      'Id',
      async ({ task, key, lifetime }, { headers, lying }) => {
        const box = taskOf(task, headers)
        if (lifetime <= 0 && lifetime !== -1) throw new Refusal(Code.INVALID_ARGUMENT, 'Invalid ttl_seconds')
        if (lying) return { id: newId('im') }
        if (!snapshots.has(key)) snapshots.set(key, snapshotOf(box, lifetime))
        return { id: await snapshots.get(key) }
      },
      'snapshot',
    ),
  }
}
