import { z } from 'zod'
import { describeExit } from '../../../fixtures/sandbox/shell.ts'
import type { ExecOutput } from '../../../providers/contract.ts'
import { tail } from '../../../support/text.ts'

/** Rates are in Mbit/s, over all streams. */
export interface IperfReport {
  sent: number
  received: number
  /** UDP only. */
  lossPercent?: number
}

const sum = z.object({ bits_per_second: z.number(), lost_percent: z.number().optional() })
const schema = z.object({
  error: z.string().optional(),
  end: z.object({ sum_sent: sum.optional(), sum_received: sum.optional() }).optional(),
})

function fromJson(output: string): IperfReport | undefined {
  // After an error, some versions print a second document.
  const { error, end } = schema.parse(JSON.parse(/^\{.*?^\}/ms.exec(output)?.[0] ?? output))
  if (error) throw new Error(`iperf3: ${error}`)
  if (!end?.sum_sent || !end.sum_received) return undefined
  const { bits_per_second, lost_percent } = end.sum_received
  return { sent: end.sum_sent.bits_per_second / 1e6, received: bits_per_second / 1e6, lossPercent: lost_percent }
}

/** Needs `-f m`. With several streams the last row of each side is their sum. */
function fromText(output: string): IperfReport | undefined {
  const last = (side: string): RegExpExecArray | undefined =>
    [...output.matchAll(new RegExp(`([\\d.]+) Mbits/sec(.*) ${side}\\s*$`, 'gm'))].at(-1)
  const [sender, receiver] = [last('sender'), last('receiver')]
  if (!sender || !receiver) return undefined
  const [, lost, total] = /(\d+)\/(\d+) \(/.exec(receiver[2] ?? '') ?? []
  const lossPercent = total ? (100 * Number(lost)) / Number(total) : undefined
  return { sent: Number(sender[1]), received: Number(receiver[1]), lossPercent }
}

/** Reads a client's JSON or text. With `-J` a failed client may exit 0, so the report has to show that data arrived. */
export function readIperf(result: ExecOutput): IperfReport {
  const { stdout, exitCode, timedOut } = result
  const report = timedOut ? undefined : stdout.startsWith('{') ? fromJson(stdout) : fromText(stdout)
  if (exitCode !== 0 || timedOut) throw new Error(`iperf3 ${describeExit(result)}`)
  if (report && report.received > 0) return report
  throw new Error(`iperf3 reported no data received: ${tail(stdout, 500)}`)
}
