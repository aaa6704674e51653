import { flagsOf } from '../environments.ts'
import { lostTrialFlags } from '../lost-samples.ts'
import { type Environment, type Metric, type ProviderRun, type RunDocument, SCHEMA_VERSION } from '../run-document.ts'
import { pooled, summarize } from '../statistics.ts'
import { attemptsOf, fullerScale, gapsOf, suiteOf } from './hpc-failures.ts'
import { identify } from './hpc-metrics.ts'
import type { HpcMetric, HpcProvider, HpcRun } from './hpc-schema.ts'
import { whyLost } from './lost-values.ts'

export { hpcSchema } from './hpc-schema.ts'

const PRICE = 'usd_per_hour'

/** A suite's metrics share its sandboxes. Without replicates, all the samples count as one sandbox's. */
function replicatesOf(metric: HpcMetric): { id: string; samples: number[]; hardware?: string }[] {
  const { replicates, samples, hostHardwareId } = metric
  const suite = suiteOf(metric)
  const all = replicates?.length ? replicates : [{ index: 'all', samples, hostHardwareId }]
  return all
    .map((each) => ({ id: `${suite}-${each.index}`, samples: each.samples, hardware: each.hostHardwareId }))
    .filter((each) => each.samples.length > 0)
}

function toMetric(run: HpcRun, provider: HpcProvider, source: HpcMetric): Metric {
  const { order, ...identity } = identify(source.metricId)
  const lostTrials = (fullerScale(provider, source) ?? source).samples.length - source.samples.length
  const sandboxes = replicatesOf(source).map(({ id, samples }, index) => ({
    id,
    samples,
    ...(order !== undefined && { notes: { order } }),
    // A sandbox that lost every trial has no entry, so the first carries the whole count.
    ...(lostTrials > 0 && index === 0 && { notes: { lostTrials, lostBecause: whyLost(identity.id) } }),
  }))
  return {
    ...identity,
    sourceId: source.metricId,
    workload: { engine: 'pts', clock: 'guest', version: source.appVersion, arguments: source.arguments },
    ...attemptsOf(run, provider, source, sandboxes.length),
    sandboxes,
    stats: summarize(pooled({ sandboxes })),
  }
}

function environmentsOf(source: HpcProvider, requested: Environment['requested']): Environment[] {
  const replicates = source.metrics.filter(({ metricId }) => metricId !== PRICE).flatMap(replicatesOf)
  return [...Map.groupBy(replicates, ({ hardware }) => hardware)].flatMap(([hardware, group]) => {
    const known = source.observedMixtures?.hostHardware?.[hardware ?? '']?.specs ?? source.observedSpecs
    if (!known) return []
    const { vcpus, memoryGb, diskGb, cpuModel, kernel, os, detectedIsolation, virtualization } = known
    const sandboxes = [...new Set(group.map(({ id }) => id))]
    const memoryMiB = memoryGb && Math.round(memoryGb * 1024)
    return {
      sandboxes,
      requested,
      vcpus,
      memoryMiB,
      diskGiB: diskGb,
      cpuModel,
      kernel,
      os,
      isolation: detectedIsolation,
      hypervisor: virtualization,
    }
  })
}

function toProvider(run: HpcRun, source: HpcProvider, size: Environment['requested']): ProviderRun {
  const checked = run.generatedAt?.slice(0, 10)
  const perHour = source.metrics.find(({ metricId }) => metricId === PRICE)?.samples[0]
  const environments = environmentsOf(source, size)
  const metrics = source.metrics
    .filter((each) => each.metricId !== PRICE && replicatesOf(each).length > 0)
    .map((each) => toMetric(run, source, each))
  const { egressOrg, city, country } = source.observedSpecs ?? {}
  return {
    id: source.providerId,
    source: 'imported',
    size,
    environments,
    ...(egressOrg && { egress: [{ network: egressOrg, location: [city, country].filter(Boolean).join(', ') }] }),
    flags: [...flagsOf(environments), ...lostTrialFlags(metrics)],
    // The document does not say how each provider bills.
    ...(perHour !== undefined && { price: { perHour, estimate: true, source: 'the imported run', checked } }),
    teardown: { created: 0, confirmed: 0, leaked: [], unverified: [] },
    metrics,
    gaps: gapsOf(run, source),
  }
}

/** A provider with neither figures nor gaps was only a placeholder, and is left out. */
export function fromHpc(run: HpcRun): RunDocument {
  const { runId, sha, generatedAt, targetSpec, schemaVersion, providers } = run
  const size = targetSpec && {
    vcpus: targetSpec.vcpus,
    memoryMiB: Math.round(targetSpec.memoryGb * 1024),
    diskGiB: targetSpec.diskGb,
  }
  return {
    schemaVersion: SCHEMA_VERSION,
    runId,
    status: 'complete',
    startedAt: generatedAt,
    commit: sha,
    origin: `hpc-sandbox-benchmarks by StarSling, run ${runId} (schema version ${schemaVersion})`,
    selection: {},
    providers: providers
      .map((each) => toProvider(run, each, size))
      .filter(({ metrics, gaps }) => metrics.length + gaps.length > 0),
  }
}
