import { SUITES, suiteOfMetric } from '../suites/all.ts'
import type { MetricEntry } from '../suites/manifest.ts'
import { wildcard } from '../support/wildcards.ts'
import type { Metric, MetricDescription } from './run-document.ts'

const ENTRIES = SUITES.flatMap(({ metrics = [] }) => metrics).map((entry) => ({ entry, pattern: wildcard(entry.id) }))

/** What a suite says of a metric, with the parts of the id that its stars matched. */
export function catalogued(id: string): (MetricEntry & { parts: string[] }) | undefined {
  for (const { entry, pattern } of ENTRIES) {
    const found = pattern.exec(id)
    if (found) return { ...entry, title: id.replace(pattern, entry.title), parts: found.slice(1) }
  }
  return undefined
}

/** A metric in words: as it was recorded, or else as its suite describes it. With neither, its title is its id. */
export function describeMetric(
  metric: Pick<Metric, 'id' | keyof MetricDescription>,
): MetricDescription & { title: string } {
  const known = catalogued(metric.id)
  return {
    title: metric.title ?? known?.title ?? metric.id,
    meaning: metric.meaning ?? known?.meaning,
    primary: metric.primary ?? known?.primary ?? false,
  }
}

/** Whether it is a start or a round trip, which is compared as each vendor sells it. */
export function isAsSold({ id, asSold }: Pick<Metric, 'id' | 'asSold'>): boolean {
  return asSold ?? suiteOfMetric(id)?.asSold?.(id) ?? false
}

/** The pipeline and the task that a metric times, if it times one. */
export function pipelineTaskOf(id: string): { pipeline: string; task: string } | undefined {
  const known = catalogued(id)
  const [pipeline, task] = known?.pipelineTask ? known.parts : []
  return pipeline && task ? { pipeline, task } : undefined
}

/** A user's own metrics first, and then the built-in ones as their suites list them. */
export function inCatalogueOrder<T extends { id: string }>(metrics: T[]): T[] {
  const place = ({ id }: T): number => ENTRIES.findIndex(({ pattern }) => pattern.test(id))
  return metrics.toSorted((a, b) => place(a) - place(b))
}
