import { randomUUID } from 'node:crypto'
import type { ExecOutput } from '../providers/contract.ts'
import { OUTPUT_LIMIT_BYTES } from '../providers/kit/output.ts'
import { sh } from '../support/quoting.ts'
import type { LocalSandboxes } from './local-sandboxes.ts'

/** How a vendor's agent runs a program. */
export interface RunOptions {
  /** It leads a process group of its own, which a timeout or an abort kills. */
  leader?: boolean
  /** It runs as this user, where the host allows that. */
  uid?: number
  /** Piped to its stdin. */
  input?: string
  /** Both streams arrive as stdout, which is read until every process has closed it. */
  merged?: boolean
  timeoutMs?: number
  signal?: AbortSignal
}

const NOTE_PID = 'echo $$ > "$0"; exec "$@"'

/** Leaves the program's stdout in `$spool` and its status in `$code`. The shell's own notices are dropped. */
function launch(argv: readonly string[], { leader, uid, input, merged }: RunOptions): string {
  const unshare = `unshare --user --map-user=${uid} --map-group=${uid}`
  const user = uid === undefined ? '' : `$(${unshare} true 2>/dev/null && echo ${unshare})`
  const lead = leader ? `$(command -v setsid) ${sh`sh -c ${NOTE_PID}`} "$spool.pid"` : ''
  const feed = input === undefined ? '' : sh`printf %s ${input} | `
  const run = `${feed}(exec ${lead} ${user} ${sh`${argv}`} 2>&${merged ? 1 : 3} 3>&-)`
  return merged
    ? `{ ${run}; echo $? > "$spool.code"; } | cat > "$spool"; read code < "$spool.code"`
    : `${run} > "$spool"; code=$?`
}

/** Prints output that a guest's exec can carry, and otherwise the path of its file. */
const COLLECT = `if [ $(wc -c < "$spool") -gt ${OUTPUT_LIMIT_BYTES} ]; then printf %s "$spool"
else cat "$spool"; rm -f "$spool" "$spool".*; fi`

/**
 * Runs a program with no cap on its stdout, as most vendors do and a guest's own exec does not. It takes one exec
 * unless the output is large or the program is cut short. An abort resolves, with no exit code.
 */
export async function runWithOutputFiles(
  localSandboxes: LocalSandboxes,
  guest: string,
  argv: readonly string[],
  runOptions: RunOptions = {},
): Promise<ExecOutput> {
  const { leader, timeoutMs, signal } = runOptions
  const name = `.spool-${randomUUID()}`
  const script = (body: string): string => `spool="\${TMPDIR:-/tmp}"/${name}; exec 3>&2 2>/dev/null\n${body}`
  const output = await localSandboxes
    .exec(guest, script(`${launch(argv, runOptions)}\n${COLLECT}; exit $code`), { timeoutMs, signal })
    .catch((error: unknown): ExecOutput => {
      if (!signal?.aborted) throw error
      return { exitCode: null, stdout: '', stderr: '' }
    })
  const kill = leader ? 'kill -KILL "-$(cat "$spool.pid")"' : ''
  const { stdout } = output.exitCode === null ? await localSandboxes.exec(guest, script(`${kill}\n${COLLECT}`)) : output
  if (!stdout.endsWith(`/${name}`)) return { ...output, stdout }
  const bytes = await localSandboxes.readSpool(guest, stdout)
  await localSandboxes.exec(guest, script('rm -f "$spool" "$spool".*'))
  return { ...output, stdout: Buffer.from(bytes).toString() }
}
