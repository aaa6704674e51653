import { testId } from './assemble.ts'
import { definitionOf } from './canonical.ts'
import { distortionFlags } from './distortion.ts'
import { flagsOf, groupEnvironments } from './environments.ts'
import { joinFindings } from './findings.ts'
import { isGateCheck } from './gate/gate.ts'
import { lostTrialFlags } from './lost-trials.ts'
import type { Check, Metric, ProviderRun, RunDocument, Teardown } from './run-document.ts'
import { pooled, summarize } from './statistics.ts'

export interface MergeOptions {
  /** Parts of any other run are refused. */
  runId?: string
  /** Providers that must be there. */
  providers?: string[]
}

/** Parts that share no id are taken for one run only if they started within this time of the last. */
const SAME_RUN_MS = 3_600_000

const startOf = ({ startedAt }: RunDocument): number => Date.parse(startedAt ?? '') || 0

function workOf({ providers }: RunDocument): string[] {
  return providers.flatMap(({ id, tests, metrics, agent }) => {
    const imported = [...metrics.map((metric) => metric.id), ...(agent?.attempts.map(({ trial }) => trial) ?? [])]
    return (tests?.map(testId) ?? imported).map((name) => `${id} ${name}`)
  })
}

/** Sorts the parts into those of the latest run and the stale ones, which come with the reason. */
function sift(
  parts: readonly RunDocument[],
  named: string | undefined,
): { kept: RunDocument[]; refused: [RunDocument, string][] } {
  const newestFirst = parts.toReversed().sort((a, b) => startOf(b) - startOf(a))
  const newest = newestFirst.find(({ runId }) => runId === named) ?? (newestFirst[0] as RunDocument)
  const shared = newestFirst.find(({ runId }, index) => newestFirst.findIndex((each) => each.runId === runId) !== index)
  const runId = named ?? (newest.selection.sharedId || shared?.runId === newest.runId ? newest.runId : undefined)
  const taken = new Set<string>()
  const whyStale = (part: RunDocument): string | undefined => {
    if (runId && part.runId !== runId) return `it is not of run ${runId}`
    if (part.commit !== newest.commit) return 'it is of another commit'
    if (part.selection.profile !== newest.selection.profile) return 'it is of another profile'
    if (!runId && startOf(newest) - startOf(part) > SAME_RUN_MS) return 'it started over an hour before the rest'
    return workOf(part).some((name) => taken.has(name)) ? 'a later part holds the same tests' : undefined
  }
  const kept: RunDocument[] = []
  const refused: [RunDocument, string][] = []
  for (const part of newestFirst) {
    const why = whyStale(part)
    if (why) refused.push([part, why])
    else {
      kept.unshift(part)
      for (const name of workOf(part)) taken.add(name)
    }
  }
  return { kept, refused }
}

function addTeardowns(all: Teardown[]): Teardown {
  const sum = (key: 'created' | 'confirmed'): number => all.reduce((total, each) => total + each[key], 0)
  return {
    created: sum('created'),
    confirmed: sum('confirmed'),
    leaked: all.flatMap((each) => each.leaked),
    unverified: all.flatMap((each) => each.unverified),
  }
}

function addMetrics(same: Metric[]): Metric {
  const sandboxes = same.flatMap((metric) => metric.sandboxes)
  const sum = (key: 'attempts' | 'failures'): number => same.reduce((total, metric) => total + metric[key], 0)
  const samples = pooled({ sandboxes })
  return {
    ...(same[0] as Metric),
    sandboxes,
    attempts: sum('attempts'),
    failures: sum('failures'),
    stats: samples.length > 0 ? summarize(samples) : undefined,
  }
}

function addProviders(same: ProviderRun[], fail: (check: Omit<Check, 'outcome'>) => void): ProviderRun {
  const first = same.find(({ source }) => source === 'rehearsal') ?? (same[0] as ProviderRun)
  const byId = Map.groupBy(
    same.flatMap(({ metrics }) => metrics),
    ({ id }) => id,
  )
  const metrics = [...byId].flatMap(([id, group]) => {
    if (new Set(group.map(definitionOf)).size === 1) return addMetrics(group)
    fail({
      name: `metric ${id}`,
      provider: first.id,
      reason: 'The parts recorded it with different units or workloads.',
    })
    return []
  })
  const snapshots = same.flatMap(({ teardown }) => teardown.snapshots ?? [])
  const environments = groupEnvironments(same.flatMap((each) => each.environments ?? []))
  return {
    ...first,
    notApplied: Object.assign({}, ...same.map(({ notApplied }) => notApplied)),
    environments,
    ...joinFindings(same),
    flags: [...flagsOf(environments), ...distortionFlags(metrics), ...lostTrialFlags(metrics)],
    teardown: {
      ...addTeardowns(same.map(({ teardown }) => teardown)),
      ...(snapshots.length > 0 && { snapshots: addTeardowns(snapshots) }),
    },
    metrics,
    gaps: same.flatMap(({ gaps }) => gaps),
    tests: same.flatMap(({ tests }) => tests ?? []),
  }
}

function absentProvider(id: string): ProviderRun {
  const gap = { test: '(the provider)', metrics: [], outcome: 'missing', reason: 'No part of this run holds it.' }
  return { id, source: 'live', teardown: addTeardowns([]), metrics: [], gaps: [gap] }
}

/** Each provider's shards are counted apart, since a matrix may shard each one. */
function absentShards(kept: RunDocument[], id: string): string[] {
  const shards = kept
    .filter(({ providers }) => providers.some((each) => each.id === id))
    .flatMap(({ selection }) => selection.shard ?? [])
  const count = Math.min(Number(shards[0]?.split('/')[1] ?? 0), 10_000)
  return Array.from({ length: count }, (_unused, index) => `${index + 1}/${count}`).filter(
    (shard) => !shards.includes(shard),
  )
}

/** One run from its shards, or from a job for each provider. It has no gate verdicts yet. */
export function mergeRuns(parts: readonly RunDocument[], options: MergeOptions = {}): RunDocument {
  if (parts.length === 0) throw new RangeError('There is no run to merge.')
  const { kept, refused } = sift(parts, options.runId)
  const checks = kept.flatMap((part) => part.checks ?? []).filter((check) => !isGateCheck(check))
  const fail = (check: Omit<Check, 'outcome'>): void => void checks.push({ ...check, outcome: 'failed' })
  for (const [{ runId }, why] of refused)
    checks.push({ name: `merge: ${runId}`, outcome: 'skipped', reason: `Refused, as ${why}.` })

  const byId = Map.groupBy(
    kept.flatMap(({ providers }) => providers),
    ({ id }) => id,
  )
  const expected = options.providers ?? refused.flatMap(([part]) => part.providers.map(({ id }) => id))
  const ids = [...new Set([...byId.keys(), ...expected])]
  const lacking = ids.flatMap((id) =>
    byId.has(id) ? absentShards(kept, id).map((shard) => `shard ${shard} of ${id}`) : id,
  )
  if (lacking.length > 0) fail({ name: 'every part arrived', reason: `Missing: ${lacking.join(', ')}.` })
  const providers = ids.map((id) =>
    byId.has(id) ? addProviders(byId.get(id) as ProviderRun[], fail) : absentProvider(id),
  )
  const tests = providers.flatMap((provider) => provider.tests ?? [])
  if (
    tests.every(({ outcome }) => outcome === 'skipped') &&
    providers.every(({ metrics, agent }) => metrics.length === 0 && !agent)
  ) {
    fail({ name: 'something ran', reason: 'No benchmark ran in any part.' })
  }

  const { gate: _gate, ...first } = kept[0] ?? (parts[0] as RunDocument)
  const union = (key: 'suites' | 'projects' | 'files'): string[] | undefined =>
    first.selection[key] && [...new Set(kept.flatMap(({ selection }) => selection[key] ?? []))]
  const oneId = kept.every(({ runId }) => runId === first.runId)
  return {
    ...first,
    runId: options.runId ?? (oneId ? first.runId : `${first.runId}-merged`),
    status: lacking.length > 0 || kept.some(({ status }) => status === 'partial') ? 'partial' : 'complete',
    passed: [...tests, ...checks].every(({ outcome }) => outcome !== 'failed'),
    durationMs: Math.max(0, ...kept.map((part) => startOf(part) + (part.durationMs ?? 0) - startOf(first))),
    // Which providers were meant to run is known only if the caller says, and otherwise the baseline decides.
    selection: {
      ...first.selection,
      suites: union('suites'),
      projects: union('projects'),
      files: union('files'),
      providers: options.providers,
      shard: undefined,
    },
    providers,
    checks,
  }
}
