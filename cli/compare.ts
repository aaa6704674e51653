import { z } from 'zod'
import { applyGate, isGateCheck } from '../analysis/gate/gate.ts'
import { thresholdSchema } from '../analysis/gate/rules.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import type { Options } from '../config/options.ts'
import { describeGate, headlineText } from '../reporters/gate.ts'
import { configuredPast, isFolder, readRun } from '../run/stored-runs.ts'
import { print } from '../support/terminal.ts'
import { parseInput, UsageError } from '../support/usage-error.ts'
import { type GlobalFlags, readOptionsIfAny } from './config.ts'

export interface GateFlags extends GlobalFlags {
  baseline?: string[]
  history?: string
  threshold?: string
  internet?: boolean
  allowUndecided?: boolean
}

/** Gates a stored run by the config's settings, with the flags over them. */
export function gateWith(
  run: RunDocument,
  options: Options,
  { baseline, history, threshold, internet, allowUndecided }: GateFlags,
): RunDocument {
  const { gate } = options
  if (history && !isFolder(history)) throw new UsageError(`--history ${history} is not a folder.`)
  const named = { baseline: baseline ?? options.baseline, historyDir: history ?? options.historyDir }
  return applyGate(run, configuredPast({ ...options, ...named }), {
    ...gate,
    threshold:
      threshold === undefined
        ? gate.threshold
        : parseInput(z.coerce.number().pipe(thresholdSchema), threshold, '--threshold'),
    internet: internet ?? gate.internet,
    allowUndecided: allowUndecided ?? gate.allowUndecided,
  })
}

/** Only the gate's verdict counts here, and not the run's own tests. */
export default async function compare(file: string, flags: GateFlags & { json?: boolean }): Promise<boolean> {
  const { gate: _earlier, ...stored } = readRun(file)
  if (stored.providers.every(({ source }) => source === 'rehearsal'))
    throw new UsageError(`${file} is a rehearsal, which is never gated.`)
  const run = gateWith(stored, await readOptionsIfAny(flags), flags)
  const checks = (run.checks ?? []).filter(isGateCheck)
  const failures = checks.filter(({ outcome }) => outcome === 'failed')
  const failed = failures.length > 0
  const lines = [
    ...headlineText(run),
    ...describeGate(run, Number.POSITIVE_INFINITY),
    ...failures.map(({ provider, name, reason }) => ` FAIL  ${provider ?? 'run'} > ${name}: ${reason}`),
    failed
      ? ' The gate FAILED'
      : checks.some(({ outcome }) => outcome === 'passed')
        ? ' The gate passed'
        : ' Nothing was gated',
  ]
  const others = checks.filter(({ name }) => !name.startsWith('gate:'))
  print(flags.json ? JSON.stringify({ failed, cells: [], ...run.gate, checks: others }, null, 2) : lines.join('\n'))
  return !failed
}
