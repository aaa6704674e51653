import { randomUUID } from 'node:crypto'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from './host.ts'

/** More than a trial sandbox writes. */
const ROOM_BYTES = 256 * 1024

const SHORTAGE =
  /no space left|quota exceeded|too many open files|allocate memory|out of memory|temporarily unavailable|(cannot|can't) fork|input\/output error|i\/o error/i

/** One of the programs that build a sandbox was turned down, is too old, or is not installed. */
const REFUSAL =
  /\b(unshare|nsenter|setpriv|setsid|u?mount|pivot_root|chown): |: (command )?not found|(unrecognized|invalid|illegal) option|bad system call|loopback interface/i

/** The kernel words a limit of no namespaces as it does a full disk. */
async function namespacesAreOff(): Promise<boolean> {
  const limits = ['user', 'mnt', 'pid', 'net', 'ipc', 'uts'].map((kind) =>
    readFile(`/proc/sys/user/max_${kind}_namespaces`, 'utf8').catch(() => ''),
  )
  return (await Promise.all(limits)).some((limit) => limit.trim() === '0')
}

/** On a full disk the probe's own log is lost or cut short, so the disk is asked. */
async function expectRoom(stateDir: string): Promise<void> {
  const file = join(stateDir, `room-${randomUUID()}`)
  await writeFile(file, Buffer.alloc(ROOM_BYTES)).finally(() => rm(file, { force: true }))
}

/** Returns only if the probe failed because this host does not support what it tried. Otherwise it throws the cause. */
export async function expectUnsupported(error: Error, stateDir: string): Promise<void> {
  await expectRoom(stateDir)
  const { message, syscall } = error as NodeJS.ErrnoException
  if (errorCode(error) === 'ENOENT' && syscall?.startsWith('spawn')) return
  if (/unshare failed: no space left/i.test(message) && (await namespacesAreOff())) return
  if (errorCode(error) || SHORTAGE.test(message) || !REFUSAL.test(message)) throw error
}
