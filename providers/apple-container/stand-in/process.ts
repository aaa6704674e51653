import { randomUUID } from 'node:crypto'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { sh } from '../../../support/quoting.ts'
import { OUTPUT_LIMIT_BYTES } from '../../kit/output.ts'
import type { ProgramResult } from '../cli.ts'

/** Runs a process as the VM's init does, in a session of its own. It runs on if the CLI is killed. */
export async function runProcess(
  localSandboxes: LocalSandboxes,
  guest: string,
  argv: string[],
  user = '0:0',
): Promise<ProgramResult> {
  const [uid, gid = uid] = user.split(':')
  const drop = uid === '0' ? [] : ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]
  const mark = `large-${randomUUID()}`
  // A guest's exec caps its output and the CLI does not, so more than that leaves as a file.
  const ran = await localSandboxes.exec(
    guest,
    `file="\${TMPDIR:-/tmp}"/${mark}; exec 4>&2 2>/dev/null
(${sh`exec setsid ${drop} ${argv}`} >"$file" 2>&4 4>&-); code=$?
if [ $(wc -c <"$file") -gt ${OUTPUT_LIMIT_BYTES} ]; then printf %s "$file"; else cat "$file"; rm -f "$file"; fi; exit $code`,
  )
  if (!ran.stdout.endsWith(mark)) return ran
  const stdout = Buffer.from(await localSandboxes.readFile(guest, ran.stdout)).toString()
  await localSandboxes.exec(guest, ['rm', '-f', ran.stdout])
  return { ...ran, stdout }
}
