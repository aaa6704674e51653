import { tail } from '../../../support/text.ts'

/** Bogo ops per second of real time: the fifth number on the `link` row of `--metrics-brief`. */
export function readHardlink(output: string): number {
  const [, operations, rate] = /\] link +(\d+)(?: +[\d.]+){3} +([\d.]+)/.exec(output) ?? []
  if (Number(operations) > 0 && Number(rate) > 0) return Number(rate)
  throw new Error(`stress-ng completed no link operation: ${tail(output)}`)
}
