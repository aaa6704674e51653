import { matchesGlob } from 'node:path'
import { SUITES, suiteOfMetric } from '../../suites/all.ts'
import type { Gap, ProviderRun, RunDocument } from '../run-document.ts'
import type { Measured } from './pairing.ts'

/** Whether file, name or shard filters left some tests out. */
export function isNarrowed({ selection }: RunDocument): boolean {
  return Boolean(selection.files?.length || selection.testNamePattern || selection.shard)
}

/** The suite that makes a run a check of a provider and no benchmark, if there is one. */
export function diagnosticIn({ selection }: RunDocument): string | undefined {
  return SUITES.find(({ name, diagnostic }) => diagnostic && selection.suites?.includes(name))?.name
}

/** Whether the run's suites and settings ask for a metric at all. */
export function isSelected({ selection }: RunDocument, metricId: string): boolean {
  const suite = suiteOfMetric(metricId)?.name
  if (suite && selection.suites && !selection.suites.includes(suite)) return false
  return !selection.omitted?.some((prefix) => metricId.startsWith(`${prefix}.`))
}

export interface Absence {
  /** The run was meant to have it, unless the `config` or a `filter` left it out. */
  cause: 'config' | 'filter' | 'failed' | 'gone'
  reason: string
}

const OUTCOMES: Record<string, string> = { skipped: 'was skipped', failed: 'failed' }

export function gapFor(provider: ProviderRun, { provider: before, metric }: Measured): Gap | undefined {
  const source = before.tests?.find((test) => test.metrics.includes(metric.id))
  return provider.gaps.find(
    ({ metrics, test }) =>
      metrics.includes(metric.id) ||
      (metrics.length === 0 && (test === '(the provider)' || (source && test.startsWith(`${source.file} > `)))),
  )
}

/** Why a run lacks a figure that an earlier one had. */
export function absenceOf(run: RunDocument, earlier: Measured): Absence {
  const { provider: before, metric } = earlier
  const provider = run.providers.find(({ id }) => id === before.id)
  const source = before.tests?.find((test) => test.metrics.includes(metric.id))
  if (provider?.source === 'rehearsal') return { cause: 'filter', reason: 'it was rehearsed' }
  if (!provider && run.selection.providers?.includes(before.id) === false)
    return { cause: 'filter', reason: 'the provider was not selected' }
  if (!isSelected(run, metric.id)) return { cause: 'config', reason: "the run's suites leave them out" }
  if (source && run.selection.exclude?.some((glob) => matchesGlob(source.file, glob.replace(/^\.\//, ''))))
    return { cause: 'config', reason: `${source.file} is in \`exclude\`` }
  if (!provider) return { cause: 'gone', reason: 'the provider is not in this run' }

  const gap = gapFor(provider, earlier)
  if (gap) {
    const reason = `its test ${OUTCOMES[gap.outcome] ?? 'gave no figure'}: ${gap.reason}`
    return { cause: gap.outcome === 'skipped' ? 'gone' : 'failed', reason }
  }
  if (provider.metrics.some(({ id, failures }) => id === metric.id && failures > 0))
    return { cause: 'failed', reason: 'every attempt failed' }
  const ran = provider.tests?.some(({ file, name }) => file === source?.file && name === source.name)
  return ran || !(isNarrowed(run) || diagnosticIn(run))
    ? { cause: 'gone', reason: 'this run did not record it' }
    : { cause: 'filter', reason: 'a filter left them out' }
}
