import { randomUUID } from 'node:crypto'
import type { LocalSandboxes } from '../../../rehearsal/local-sandboxes.ts'
import { sh } from '../../../support/quoting.ts'
import { OUTPUT_LIMIT_BYTES } from '../../kit/output.ts'
import type { Printed } from './program.ts'

/** Runs a process as the VM's init does, in a session of its own. It runs on if the CLI is killed. */
export async function runProcess(
  localSandboxes: LocalSandboxes,
  guest: string,
  argv: string[],
  user = '0:0',
  input: Uint8Array = Buffer.alloc(0),
): Promise<Printed> {
  const [uid, gid = uid] = user.split(':')
  const drop = uid === '0' ? [] : ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]
  const mark = `large-${randomUUID()}`
  const staged = `/tmp/input-${randomUUID()}`
  if (input.length > 0) await localSandboxes.writeFile(guest, staged, input)
  // A guest's exec decodes and caps its output and the CLI does not, so it leaves in base64 or as a file.
  const ran = await localSandboxes.exec(
    guest,
    `file="\${TMPDIR:-/tmp}"/${mark}; exec 4>&2 2>/dev/null
${input.length > 0 ? sh`exec <${staged}; rm ${staged}` : ''}
(${sh`exec setsid ${drop} ${argv}`} >"$file" 2>&4 4>&-); code=$?
if [ $(wc -c <"$file") -gt ${OUTPUT_LIMIT_BYTES / 2} ]; then printf %s "$file"; else base64 <"$file"; rm -f "$file"; fi; exit $code`,
  )
  if (!ran.stdout.endsWith(mark)) return { ...ran, stdout: Buffer.from(ran.stdout, 'base64') }
  const stdout = await localSandboxes.readFile(guest, ran.stdout)
  await localSandboxes.exec(guest, ['rm', '-f', ran.stdout])
  return { ...ran, stdout }
}
