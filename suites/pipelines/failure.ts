import { explainOutput } from '../../fixtures/sandbox/command-log.ts'
import type { ExecOutput } from '../../providers/contract.ts'

const OUT_OF_MEMORY =
  /JavaScript heap out of memory|ERR_WORKER_OUT_OF_MEMORY|Fatal (process|JavaScript) out of memory|runtime: out of memory|memory allocation of \d+ bytes failed|Cannot allocate memory|std::bad_alloc|^MemoryError\b/m

const SIGKILL = 137

interface Limits {
  timeoutMs: number
  /** How many processes the kernel killed for memory meanwhile, where it says. */
  oomKills?: number
}

function causeOf({ exitCode, timedOut, stdout, stderr }: ExecOutput, { timeoutMs, oomKills }: Limits): string {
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

/** The cause, the lines that hold the error, and where the whole log is. */
export function describeFailure(what: string, result: ExecOutput, limits: Limits): string {
  return [`${what} failed (${causeOf(result, limits)})`, ...explainOutput(what, result)].join('\n')
}
