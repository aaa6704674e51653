import { z } from 'zod'
import { suiteOfMetric } from '../../suites/all.ts'
import { matches } from '../../support/wildcards.ts'
import { catalogued } from '../catalogue.ts'
import { type Budget, budgetSchema, type Metric } from '../run-document.ts'

export interface Rule {
  /** A metric's id, in which `*` is any text. Default: all. */
  metric?: string
  /** Likewise, a provider's name. */
  provider?: string
  /** The smallest change that counts: 0.1 is 10%. */
  threshold?: number
  /** Limits in the metric's unit, such as `{ p95: 2000 }`: ceilings, or floors where higher is better. */
  budget?: Budget
  /** Whether a change in it can fail the gate. */
  gate?: boolean
}

export interface GateOptions {
  /** Default: 0.1. */
  threshold?: number
  /** Also gate the metrics that depend on the internet. */
  internet?: boolean
  /** How many of a metric's latest comparable baselines to use. Default: 5. */
  history?: number
  /** Pass even when no cell could be decided. */
  allowUndecided?: boolean
  /** A later rule overrides an earlier one, and both override the bench file. */
  rules?: Rule[]
}

export const thresholdSchema = z.number().min(0).max(10, 'Expected a fraction: 0.1 is 10%')

export const gateOptionsSchema: z.ZodType<GateOptions, GateOptions> = z.strictObject({
  threshold: thresholdSchema.optional(),
  internet: z.boolean().optional(),
  history: z.int().positive().optional(),
  allowUndecided: z.boolean().optional(),
  rules: z
    .array(
      z.strictObject({
        metric: z.string().optional(),
        provider: z.string().optional(),
        threshold: thresholdSchema.optional(),
        budget: budgetSchema.strict().optional(),
        gate: z.boolean().optional(),
      }),
    )
    .optional(),
})

export interface Policy {
  threshold: number
  /** The smallest change that counts, in the metric's unit. */
  floor: number
  budget: Budget
  /** Why a change in it is only reported. */
  ungated?: string
  /** The standard deviation of its change from one day to the next, for that kind of figure, on logarithms. */
  drift: number
  /** Metrics of one family move together. */
  family: string
  /** The metrics of its family come from different sandboxes, so their slow and failed ones add up. */
  ownSandboxes: boolean
}

/** As `pnpm calibrate` measures them, for work that uses the CPU and for work that waits on a third party. */
const DRIFT = { usual: 0.1, internet: 0.3 }

export function applies({ metric = '*', provider = '*' }: Rule, providerId: string, metricId: string): boolean {
  return matches(metric, metricId) && matches(provider, providerId)
}

export function policyFor(providerId: string, metric: Metric, options: GateOptions): Policy {
  const rules = (options.rules ?? []).filter((rule) => applies(rule, providerId, metric.id))
  const gate = rules.findLast((rule) => rule.gate !== undefined)?.gate
  const byDefault =
    metric.internet && !options.internet
      ? 'it depends on the internet'
      : catalogued(metric.id)?.gated === false
        ? 'it is a diagnostic'
        : undefined
  const suite = suiteOfMetric(metric.id)?.gate
  const roundTrip = metric.unit === 'ms' && metric.workload.clock === 'runner'
  return {
    threshold:
      rules.findLast((rule) => rule.threshold !== undefined)?.threshold ?? metric.threshold ?? options.threshold ?? 0.1,
    floor: (roundTrip && suite?.floorMs) || 0,
    budget: Object.assign({}, metric.budget, ...rules.map((rule) => rule.budget)),
    ungated: gate === undefined ? byDefault : gate ? undefined : 'a rule says so',
    drift: metric.internet ? DRIFT.internet : (catalogued(metric.id)?.drift ?? suite?.drift ?? DRIFT.usual),
    family: suite?.familyOf?.(metric.id) ?? metric.id.split('.').slice(0, -1).slice(0, 2).join('.'),
    ownSandboxes: suite?.familyOf !== undefined,
  }
}
