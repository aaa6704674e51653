import { readFileSync } from 'node:fs'

/** A process, told apart from a later one with its pid where the system says when it started. */
export interface ProcessRecord {
  pid: number
  started?: string
}

function statOf(pid: number): { state?: string; started?: string } {
  try {
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return { state: fields[0], started: fields[19] }
  } catch {
    return {}
  }
}

export function recordProcess(pid: number): ProcessRecord {
  return { pid, started: statOf(pid).started }
}

/** Without /proc a reused pid looks alive, which errs on the side of leaving a sandbox alone. */
export function isRunning({ pid, started }: ProcessRecord): boolean {
  const now = statOf(pid)
  // In a container with no init, a killed process stays as a zombie.
  if (now.state === 'Z' || (started && now.started && now.started !== started)) return false
  try {
    process.kill(pid, 0)
    return true
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
