import { failedWith } from '../../fixtures/attempts.ts'
import { ProviderUnavailable } from '../../fixtures/failures.ts'
import { now } from '../../support/clock.ts'
import { messageOf } from '../../support/errors.ts'
import type { Outcome, Reading, SuiteSandbox } from './contract.ts'
import { type Pass, wantsAnotherPass } from './convergence.ts'

export interface Series {
  /** The first one decides when the passes stop. */
  metrics: Omit<Reading, 'samples'>[]
  /** The number of passes, before any are added. */
  scheduled: number
  /** For noisy tools that are slow to start: the quick profile adds no pass once this long has gone by. */
  quickMs?: number
  /** Runs the tool once and returns a value for each metric, in order. It throws if the pass failed. */
  pass(): Promise<number[]>
}

const MILLISECONDS_IN: Record<string, number> = { ms: 1, s: 1000 }

/** Runs passes until the convergence rule stops them. Throws if one fails, or none gave a value. */
export async function runPasses(
  suiteSandbox: SuiteSandbox,
  { metrics, scheduled, quickMs, pass }: Series,
): Promise<Outcome> {
  const deadline =
    suiteSandbox.profile === 'quick' && quickMs !== undefined ? now() + quickMs : Number.POSITIVE_INFINITY
  const ids = metrics.map(({ id }) => id)
  const passes: Pass[] = []
  const rows: number[][] = []
  const failures: NonNullable<Outcome['failures']> = []
  const hasTime = (): boolean => passes.length < scheduled || now() <= deadline
  const runOne = async (): Promise<number> => {
    suiteSandbox.progress(`${ids[0]}, pass ${passes.length + 1}`)
    const start = now()
    let value: number | undefined
    try {
      const row = await pass()
      if (row.length !== ids.length || !row.every(Number.isFinite))
        throw new Error(`The tool gave [${row}] for ${ids}.`)
      rows.push(row)
      value = row[0] as number
      return value
    } finally {
      passes.push({ value, seconds: (now() - start) / 1000 })
    }
  }
  // Nothing excuses any other failure, so further passes would only cost money.
  const excuse = (error: unknown): void => {
    if (failedWith(error).state !== 'unavailable') throw error
    failures.push({ metrics: ids, reason: messageOf(error), state: 'unavailable' })
  }

  // Vitest's `bench` takes only durations, and a count that is known beforehand.
  const unitMs = MILLISECONDS_IN[metrics[0]?.unit ?? '']
  if (unitMs) {
    const tried = await suiteSandbox.repeat(ids[0] as string, scheduled, async () => unitMs * (await runOne()))
    for (const attempt of tried) if (attempt.state !== 'passed') excuse(attempt.error)
  }
  while (wantsAnotherPass(passes, scheduled) && hasTime()) await runOne().catch(excuse)
  if (rows.length === 0) throw new ProviderUnavailable(`No pass of ${ids[0]} gave a value. ${failures[0]?.reason}`)
  const outOfTime = wantsAnotherPass(passes, scheduled)
  return {
    readings: metrics.map((metric, index) => ({
      ...metric,
      ...(outOfTime && { notes: { ...metric.notes, outOfTime } }),
      samples: rows.map((row) => row[index] as number),
    })),
    failures,
  }
}

/** Runs each case in order, and joins what they gave. */
export async function eachCase<Case>(
  cases: readonly Case[],
  measure: (each: Case) => Promise<Outcome>,
): Promise<Outcome> {
  const outcomes: Outcome[] = []
  for (const each of cases) outcomes.push(await measure(each))
  return {
    readings: outcomes.flatMap(({ readings }) => readings),
    failures: outcomes.flatMap(({ failures = [] }) => failures),
  }
}
