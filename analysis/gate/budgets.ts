import { matches } from '../../support/wildcards.ts'
import type { Check, RunDocument } from '../run-document.ts'
import { pooled, summarize } from '../statistics.ts'
import { isNarrowed, isSelected } from './absence.ts'
import { applies, type GateOptions, policyFor, type Rule } from './rules.ts'

/** A budget on a mistyped or absent metric would be a check that cannot fail. */
function unmatched(run: RunDocument, rule: Rule): Check[] {
  const { metric = '*', provider = '*' } = rule
  const providers = run.providers.filter(({ id, source }) => source !== 'rehearsal' && matches(provider, id))
  const measured = providers.some(({ id, metrics }) => metrics.some((each) => applies(rule, id, each.id)))
  if (!rule.budget || measured || providers.length === 0 || isNarrowed(run) || !isSelected(run, metric)) return []
  return [
    { name: `budget: ${metric}`, outcome: 'failed', reason: 'The run has no figure that this budget applies to.' },
  ]
}

/** Absolute limits. They need no baseline. */
export function checkBudgets(run: RunDocument, options: GateOptions): Check[] {
  const checks: Check[] = []
  for (const provider of run.providers.filter(({ source }) => source !== 'rehearsal')) {
    for (const metric of provider.metrics.filter((each) => pooled(each).length > 0)) {
      for (const [statistic, limit] of Object.entries(policyFor(provider.id, metric, options).budget)) {
        if (limit === undefined) continue
        const value = summarize(pooled(metric))[statistic as 'p50']
        const lower = metric.better === 'lower'
        checks.push({
          name: `budget: ${metric.id} ${statistic}`,
          provider: provider.id,
          outcome: (lower ? value <= limit : value >= limit) ? 'passed' : 'failed',
          reason: `${Number(value.toPrecision(4))} ${metric.unit}, against a budget of ${lower ? 'at most' : 'at least'} ${limit}`,
        })
      }
    }
  }
  return [...checks, ...(options.rules ?? []).flatMap((rule) => unmatched(run, rule))]
}
