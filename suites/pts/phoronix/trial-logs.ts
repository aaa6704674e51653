import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import { readIperf } from '../direct/iperf-report.ts'

/** A trial's value for each of its case's metrics, in order. Throws if the trial failed. */
export type TrialReader = (log: string) => number[]

const HEADER = /^#####\n.* - Run \d+\n.*\n#####\n/m

/** What the tool printed in each trial of a result that holds one case. PTS copies the same log for each scale. */
export async function trialLogs(suiteSandbox: SuiteSandbox, result: string): Promise<string[]> {
  const { stdout } = await suiteSandbox.exec(sh`set -- ${result}/test-logs/*/*.log; cat "$1"`)
  return stdout.split(HEADER).slice(1)
}

const power = (prefix = ''): number => (prefix ? 'KMGT'.indexOf(prefix.toUpperCase()) + 1 : 0)

/** MiB/s and IOPS, from fio's text report. */
export const readFioTrial: TrialReader = (log) => {
  const error = /\berr= ?([1-9]\d*)/.exec(log)?.[1]
  if (error) throw new Error(`fio's job ended with errno ${error}.`)
  const [, iops, iopsPrefix, rate, ratePrefix] = /IOPS=([\d.]+)([kMG])?, BW=([\d.]+)(?:([KMGT])i)?B\/s/.exec(log) ?? []
  if (!(Number(rate) > 0)) throw new Error('fio reported no data moved.')
  // Through its digits, so that 64.1k is 64100 exactly.
  return [Number(rate) * 1024 ** (power(ratePrefix) - 2), Number(`${iops}e${3 * power(iopsPrefix)}`)]
}

/** The rate that arrived, and the percentage of datagrams that did not. */
export const readUdpTrial: TrialReader = (stdout) => {
  const { received, lossPercent } = readIperf({ stdout, stderr: '', exitCode: 0 })
  if (lossPercent === undefined) throw new Error('iperf3 reported no count of lost datagrams.')
  return [received, lossPercent]
}
