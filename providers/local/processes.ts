import { readdir, readFile } from 'node:fs/promises'
import { sleep } from '../../support/clock.ts'
import { ifMissing, isAccessible, runOnHost } from './host.ts'

export interface HostProcess {
  pid: number
  group: number
  /** Joined by spaces. Empty while a process is exiting. */
  args: string
}

export interface Stat {
  pid: number
  group: number
  zombie: boolean
  exiting: boolean
  /** In ticks since boot. With the pid, it identifies a process. */
  started: string
}

const PF_EXITING = 4
const hasProc: Promise<boolean> = isAccessible('/proc/self/stat')

/** Parses a line of /proc/PID/stat, in which the program's name may hold spaces and brackets. */
export function parseStat(line: string): Stat {
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ')
  return {
    pid: Number.parseInt(line, 10),
    group: Number(fields[2]),
    zombie: fields[0] === 'Z' || fields[0] === 'X',
    exiting: (Number(fields[6]) & PF_EXITING) !== 0,
    started: fields[19] ?? '',
  }
}

export async function statOf(pid: number): Promise<Stat | undefined> {
  const line = await readFile(`/proc/${pid}/stat`, 'utf8').catch(ifMissing)
  const stat = line ? parseStat(line) : undefined
  return stat?.zombie ? undefined : stat
}

async function fromProc(pid: number): Promise<HostProcess | undefined> {
  const [stat, args] = await Promise.all([statOf(pid), readFile(`/proc/${pid}/cmdline`, 'utf8').catch(ifMissing)])
  return stat && { pid, group: stat.group, args: (args ?? '').replaceAll('\0', ' ').trim() }
}

/** The running processes as `ps` shows them, for hosts without /proc. */
export async function fromPs(): Promise<HostProcess[]> {
  const table = await runOnHost(['ps', '-A', '-ww', '-o', 'pid=', '-o', 'pgid=', '-o', 'stat=', '-o', 'args='])
  return [...table.toString().matchAll(/^ *(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm)].map(([, pid, group, args = '']) => ({
    pid: Number(pid),
    group: Number(group),
    args: args.trim(),
  }))
}

export async function findProcess(pid: number): Promise<HostProcess | undefined> {
  return (await hasProc) ? fromProc(pid) : (await fromPs()).find((found) => found.pid === pid)
}

export async function allProcesses(): Promise<HostProcess[]> {
  if (!(await hasProc)) return fromPs()
  const pids = (await readdir('/proc')).map(Number).filter(Number.isInteger)
  // With hidepid, other users' processes are listed but unreadable.
  const found = await Promise.all(pids.map((pid) => fromProc(pid).catch(() => undefined)))
  return found.filter((entry) => entry !== undefined)
}

export async function waitUntil(done: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
  for (let pause = 1; !(await done()); pause = Math.min(pause * 1.5, 50)) await sleep(pause, undefined, { signal })
}
