import { type Attempt, verdict } from '../../fixtures/attempts.ts'
import { needs } from '../../fixtures/needs.ts'
import type { Recorder } from '../../fixtures/record.ts'
import { tryRepeatedly } from '../../fixtures/repeat.ts'
import { CommandError } from '../../fixtures/sandbox/shell.ts'
import { settings } from '../../fixtures/settings.ts'
import { test } from '../../fixtures/test.ts'
import { useToolchain } from '../../fixtures/toolchain/index.ts'
import type { Engine, Outcome, SuiteSandbox } from './contract.ts'
import { isSettled, variation } from './convergence.ts'
import { workMsOf } from './work-time.ts'

export interface PhoronixSuite<Case extends string> {
  /** The bench file's name. */
  id: string
  cases: readonly Case[]
  direct: Engine<Case>
  pts: Engine<Case>
}

/** Each metric's passes are attempts like any other. */
function judgePasses({ readings, failures = [] }: Outcome): void {
  for (const id of new Set(failures.flatMap(({ metrics, state }) => (state ? metrics : [])))) {
    const samples = readings.find((reading) => reading.id === id)?.samples ?? []
    const passes: Attempt<number>[] = [
      ...samples.map((value) => ({ state: 'passed' as const, value })),
      ...failures.flatMap(({ metrics, reason, state }) =>
        state && metrics.includes(id) ? [{ state, error: new Error(reason) }] : [],
      ),
    ]
    verdict(passes, { minSuccessRate: settings().minSuccessRate, noun: `passes of ${id}` })
  }
}

function report({ readings, failures = [] }: Outcome, record: Recorder, shared: Record<string, unknown>): void {
  judgePasses({ readings, failures })
  if (readings.length === 0) throw new Error(`The suite gave no value. ${failures[0]?.reason ?? ''}`)
  for (const { id, samples, workload, notes, ...options } of readings) {
    const settled = {
      converged: isSettled(samples),
      ...(samples.length > 1 && { variationPercent: variation(samples) }),
    }
    record(id, samples, {
      ...options,
      workload: { clock: 'guest', ...shared, ...workload },
      notes: { ...settled, ...notes },
    })
  }
  for (const { metrics, reason } of failures) record.failure(reason, metrics)
}

/** Declares a Phoronix suite as one test, which runs its cases in order on each sandbox of a fleet. */
export function suite<Case extends string>(title: string, { id, cases, ...engines }: PhoronixSuite<Case>): void {
  const { profile, engine, entry } = settings()
  const { metrics, tools, capabilities, measure } = engines[engine](cases, profile)
  const timeoutMs = workMsOf(id, settings())

  test(
    title,
    needs({ metrics, capabilities, timeoutMs, replicates: { quick: 1, full: 3 } }),
    ({ fleet, record, progress, bench, task, signal, attempts }) =>
      fleet(async (sandbox) => {
        const { env, workload } = await useToolchain(sandbox, tools)
        const exec: SuiteSandbox['exec'] = (command, options) =>
          sandbox.detached(command, { timeoutMs, ...options, env: { ...env, ...options?.env } })
        const run: SuiteSandbox['run'] = async (command, options) => {
          const result = await exec(command, options)
          if (result.exitCode !== 0) throw new CommandError(entry.name, command, result)
          return result
        }
        const repeat: SuiteSandbox['repeat'] = (...args) => tryRepeatedly({ bench, task, signal, attempts }, ...args)
        report(await measure({ sandbox, profile, progress, repeat, env, exec, run }), record, { engine, ...workload })
      }),
  )
}
