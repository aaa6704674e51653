import { pipelineTaskOf } from '../catalogue.ts'
import type { Metric, ProviderRun } from '../run-document.ts'
import { mean, median } from '../statistics.ts'
import type { Measured } from './pairing.ts'
import type { Series } from './shift.ts'

const pipelineOf = ({ id }: Metric): string | undefined => pipelineTaskOf(id)?.pipeline

function bySandbox({ metrics }: ProviderRun, id: string): Map<string, number> {
  const sandboxes = metrics.find((metric) => metric.id === id)?.sandboxes ?? []
  return new Map(sandboxes.filter(({ samples }) => samples.length > 0).map((each) => [each.id, median(each.samples)]))
}

function relativeIn({ provider, metric }: Measured, siblings: string[]): number[] {
  const others = siblings.map((id) => bySandbox(provider, id))
  return [...bySandbox(provider, metric.id)]
    .map(
      ([sandbox, value]) => value / Math.exp(mean(others.map((other) => Math.log(other.get(sandbox) ?? Number.NaN)))),
    )
    .filter((ratio) => ratio > 0 && Number.isFinite(ratio))
}

/**
 * A pipeline task as a multiple of the other tasks in the same sandbox. That takes out the speed of the machine,
 * which in a mixed fleet is most of the noise, and so shows one task that slowed by itself.
 */
export function relativeSeries(before: Measured[], now: Measured): Series | undefined {
  const pipeline = pipelineOf(now.metric)
  const siblings = now.provider.metrics
    .filter((each) => pipeline && each !== now.metric && !each.internet && pipelineOf(each) === pipeline)
    .map(({ id }) => id)
    .filter((id) => before.every(({ provider }) => provider.metrics.some((metric) => metric.id === id)))
  if (siblings.length === 0) return undefined
  const series = { before: before.map((run) => relativeIn(run, siblings)), now: relativeIn(now, siblings) }
  return [...series.before, series.now].every((run) => run.length > 1) ? series : undefined
}
