import { isDeepStrictEqual } from 'node:util'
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

function variantOf({ variant, kind }: ProviderRun): string {
  if (!variant) return '{}'
  const options = Object.fromEntries(Object.entries(variant).filter(([name]) => !NEUTRAL_OPTIONS.includes(name)))
  // A stored run may hold a custom provider's options as they were given.
  return canonical(kind === 'custom' ? digested(options) : options)
}

const regionOption = ({ variant }: ProviderRun): unknown => variant?.region && digested(variant).region

/** Why two metrics of one id measure different things, if they do. */
export function workloadDifference(a: Metric, b: Metric): string | undefined {
  if (a.unit === b.unit && a.better === b.better && isDeepStrictEqual(a.workload, b.workload)) return undefined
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
  for (const name of ['isolation', 'region'] as const) {
    // A run that does not record it may have had either.
    if (from[name] && to[name] && from[name] !== to[name])
      return `the ${name} differs: ${from[name]} against ${to[name]}`
  }
  if (regionOption(from) !== regionOption(to)) return 'the region differs'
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
