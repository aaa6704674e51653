import type { Environment, Metric, ProviderRun } from './run-document.ts'
import { median } from './statistics.ts'

/** One observation for each sandbox, however many passes it made: the median of its samples. */
export function observations(metric: Pick<Metric, 'sandboxes'>): number[] {
  return metric.sandboxes.filter(({ samples }) => samples.length > 0).map(({ samples }) => median(samples))
}

/** The machines on which a metric was measured; all the provider's, if its sandboxes cannot be told. */
export function machinesOf({ environments = [] }: ProviderRun, metric: Pick<Metric, 'sandboxes'>): Environment[] {
  if (environments.length < 2) return environments
  const ids = new Set(metric.sandboxes.map(({ id }) => id))
  const own = environments.filter(({ sandboxes }) => sandboxes.some((id) => ids.has(id)))
  return own.length > 0 ? own : environments
}

/** The size of most of those machines, or else the size that was asked for. */
export function sizeOf(
  provider: ProviderRun,
  metric: Pick<Metric, 'sandboxes'>,
): Pick<Environment, 'vcpus' | 'memoryMiB'> {
  const [usual] = machinesOf(provider, metric).toSorted((a, b) => b.sandboxes.length - a.sandboxes.length)
  return { vcpus: usual?.vcpus ?? provider.size?.vcpus, memoryMiB: usual?.memoryMiB ?? provider.size?.memoryMiB }
}
