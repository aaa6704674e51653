import { tail } from '../../../support/text.ts'

export interface PgbenchReport {
  tps: number
  latencyMs: number
}

/** Throws unless transactions ran and none failed. pgbench prints figures even for a run that it aborted. */
export function readPgbench(output: string): PgbenchReport {
  const last = (pattern: RegExp): number => Number([...output.matchAll(pattern)].at(-1)?.[1])
  // Before version 14 there are two rates, and the second leaves out connecting, as the only one now does.
  const tps = last(/^tps = ([\d.]+)/gm)
  const latencyMs = last(/^latency average = ([\d.]+) ms/gm)
  const processed = last(/^number of transactions actually processed: (\d+)/gm)
  if (last(/^number of failed transactions: (\d+)/gm) > 0 || /\baborted\b/.test(output))
    throw new Error(`Some of pgbench's transactions failed: ${tail(output)}`)
  if (processed > 0 && tps > 0 && latencyMs > 0) return { tps, latencyMs }
  throw new Error(`pgbench reported no transactions: ${tail(output)}`)
}
