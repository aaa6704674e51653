import type { Metric } from './run-document.ts'

/** The trials that ran, and whose values the benchmark's own harness did not keep. */
export function lostTrials({ sandboxes }: Metric): number {
  return sandboxes.reduce((sum, { notes }) => sum + (Number(notes?.lostTrials) || 0), 0)
}

export function lostTrialFlags(metrics: Metric[]): string[] {
  return metrics
    .filter((metric) => lostTrials(metric) > 0)
    .map((metric) => {
      const why = metric.sandboxes.find(({ notes }) => notes?.lostBecause)?.notes?.lostBecause ?? ''
      return `lost trials: ${metric.id} lacks ${lostTrials(metric)}. ${why}`.trim()
    })
}
