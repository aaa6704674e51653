import { suiteOfMetric } from '../../suites/all.ts'
import { canonical } from '../canonical.ts'
import { sizeOf } from '../observations.ts'
import type { Metric, ProviderRun, RunDocument } from '../run-document.ts'
import { describeSize, sizeMatches } from '../size.ts'
import { digested } from '../variant.ts'

export interface Measured {
  provider: ProviderRun
  metric: Metric
}

/** Options that change what may run, and not what is measured. */
const NEUTRAL_OPTIONS = ['plan', 'stateDir', 'allowDownloads', 'internet', 'network', 'snapshots', 'app']

function variantOf({ variant = {}, kind }: ProviderRun): string {
  const options = Object.fromEntries(Object.entries(variant).filter(([name]) => !NEUTRAL_OPTIONS.includes(name)))
  // A stored run may hold a custom provider's options as they were given.
  return canonical(kind === 'custom' ? digested(options) : options)
}

/** Why two metrics of one id measure different things, if they do. */
export function workloadDifference(a: Metric, b: Metric): string | undefined {
  const facts = ({ unit, better, workload }: Metric): Record<string, unknown> => ({ ...workload, unit, better })
  const [from, to] = [facts(a), facts(b)]
  const changed = Object.keys({ ...from, ...to }).find((name) => canonical(from[name]) !== canonical(to[name]))
  return (
    changed && `${changed} differs: ${canonical(from[changed]) ?? 'none'} against ${canonical(to[changed]) ?? 'none'}`
  )
}

/** Why a baseline's figure cannot stand for the current one, if it cannot. */
export function whyIncomparable(before: Measured, now: Measured): string | undefined {
  const [from, to] = [before.provider, now.provider]
  if (from.source === 'rehearsal' || to.source === 'rehearsal') return 'a rehearsal is never compared'
  // What a user's own provider does with its options is unknown, so there a change is only flagged.
  if (to.kind !== 'custom' && variantOf(from) !== variantOf(to)) {
    return `the variant differs: ${variantOf(from)} against ${variantOf(to)}. Give it its own name`
  }
  if (from.image !== to.image) return `the image differs: ${from.image ?? 'default'} against ${to.image ?? 'default'}`
  const [was, is] = [sizeOf(from, before.metric), sizeOf(to, now.metric)]
  if (!sizeMatches(was, is)) return `the size differs: ${describeSize(was)} against ${describeSize(is)}`
  return workloadDifference(before.metric, now.metric)
}

/** Changes that may explain a shift, and do not stop the comparison. */
export function changesBetween(before: RunDocument, now: RunDocument, id: string): string[] {
  const facts = ({ runner, providers }: RunDocument): Record<string, string | undefined> => {
    const provider = providers.find((each) => each.id === id)
    const models = new Set(provider?.environments?.flatMap(({ cpuModel }) => cpuModel ?? []))
    return {
      runner: runner && `${runner.os} ${runner.arch}, ${runner.cpus} x ${runner.cpuModel}`,
      vantage: runner?.vantage,
      'CPU model': [...models].sort().join(' + ') || undefined,
      options: provider?.kind === 'custom' ? variantOf(provider) : undefined,
    }
  }
  const was = facts(before)
  return Object.entries(facts(now))
    .filter(([name, value]) => value && was[name] && value !== was[name])
    .map(([name, value]) => `${id}: the ${name} changed from ${was[name]} to ${value}`)
}

/** Whether file, name or shard filters left some tests out. */
export function isNarrowed({ selection }: RunDocument): boolean {
  return Boolean(selection.files?.length || selection.testNamePattern || selection.shard)
}

/** Whether the run's suites and settings ask for a metric at all. */
export function isSelected({ selection }: RunDocument, metricId: string): boolean {
  const suite = suiteOfMetric(metricId)?.name
  if (suite && selection.suites && !selection.suites.includes(suite)) return false
  return !selection.omitted?.some((prefix) => metricId.startsWith(`${prefix}.`))
}

/** Why a run that should have produced a baseline's metric lacks it; `undefined` if it was not meant to. */
export function whyMissing(current: RunDocument, { provider: before, metric }: Measured): string | undefined {
  const provider = current.providers.find(({ id }) => id === before.id)
  if (!isSelected(current, metric.id) || provider?.source === 'rehearsal') return undefined
  if (!provider)
    return current.selection.providers?.includes(before.id) === false ? undefined : 'the provider is not in this run'
  const source = before.tests?.find((test) => test.metrics.includes(metric.id))
  const gap = provider.gaps.find(
    (each) =>
      each.metrics.includes(metric.id) ||
      (source && each.test.startsWith(`${source.file} > `) && each.metrics.length === 0),
  )
  if (gap)
    return `its test ${gap.outcome === 'skipped' ? 'was skipped' : gap.outcome === 'failed' ? 'failed' : 'gave no figure'}: ${gap.reason}`
  const ran = provider.tests?.some(({ file, name }) => file === source?.file && name === source.name)
  return ran || !isNarrowed(current) ? 'this run did not record it' : undefined
}
