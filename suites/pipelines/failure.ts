import type { ExecOutput } from '../../providers/contract.ts'
import { tail } from '../../support/text.ts'

const OUT_OF_MEMORY =
  /JavaScript heap out of memory|ERR_WORKER_OUT_OF_MEMORY|Fatal (process|JavaScript) out of memory|runtime: out of memory|memory allocation of \d+ bytes failed|Cannot allocate memory|std::bad_alloc|^MemoryError\b/m

const SIGKILL = 137

export interface TaskResult extends ExecOutput {
  timeoutMs: number
  /** How many processes the kernel killed for memory meanwhile, where it says. */
  oomKills?: number
}

function causeOf({ exitCode, timedOut, timeoutMs, oomKills, stdout, stderr }: TaskResult): string {
  const killed = 'the kernel killed a process'
  if (timedOut)
    return `timeout: ended after ${Math.round(timeoutMs) / 1000} s${oomKills ? `; ${killed} for memory` : ''}`
  const exit = exitCode === null ? 'no exit code' : `exit code ${exitCode}`
  if (oomKills) return `out of memory: ${killed}; ${exit}`
  const sign = OUT_OF_MEMORY.exec(`${stderr}\n${stdout}`)
  if (sign) return `out of memory: it printed "${sign[0]}"; ${exit}`
  const suspect = exitCode === SIGKILL && oomKills === undefined
  return `${exit}${suspect ? ': SIGKILL, in a sandbox that does not count kills for memory' : ''}`
}

/** The cause, then the end of the log. */
export function describeFailure(what: string, ending: TaskResult): string {
  const logs = (['stderr', 'stdout'] as const)
    .filter((stream) => ending[stream].trim())
    .map((stream) => `${stream}: ${tail(ending[stream])}`)
  return [`${what} failed (${causeOf(ending)})`, ...logs].join('\n')
}
