import { isDeepStrictEqual } from 'node:util'
import { fromFindings } from './findings.ts'
import { isGateCheck } from './gate/gate.ts'
import { testId } from './metrics.ts'
import type { Check, RunDocument } from './run-document.ts'

/** Parts that share no id are taken for one run only if they started within this time of the last. */
const SAME_RUN_MS = 3_600_000
const MOST_NAMED = 20

export const startOf = ({ startedAt }: RunDocument): number => Date.parse(startedAt ?? '') || 0

function workOf({ providers }: RunDocument): string[] {
  return providers.flatMap((provider) => {
    const { id, tests, metrics } = provider
    const imported = [
      ...metrics.map((metric) => metric.id),
      ...fromFindings(provider, ({ work }, value) => work?.(value)),
    ]
    return (tests?.map(testId) ?? imported).map((name) => `${id} ${name}`)
  })
}

/** What failed or leaked in a part. The gate's verdicts are not among them, since the whole is gated afresh. */
export function faultsOf({ providers, checks = [], passed }: RunDocument): string[] {
  const failedChecks = checks.filter(({ outcome }) => outcome === 'failed')
  const faults = [
    ...providers.flatMap(({ id, teardown }) =>
      [teardown, teardown.snapshots].flatMap((each) => [
        ...(each?.leaked ?? []).map((leak) => `${id}: ${leak} leaked`),
        ...(each?.unverified ?? []).map((leak) => `${id}: ${leak} is unverified`),
      ]),
    ),
    ...providers.flatMap(({ id, tests = [] }) =>
      tests.filter(({ outcome }) => outcome === 'failed').map((test) => `${id}: ${testId(test)} failed`),
    ),
    ...failedChecks.filter((check) => !isGateCheck(check)).map(({ name }) => `the check "${name}" failed`),
  ]
  return passed === false && faults.length + failedChecks.length === 0 ? ['it failed'] : faults
}

export function describeFaults(faults: string[]): string {
  const more = faults.length > MOST_NAMED ? [`and ${faults.length - MOST_NAMED} more`] : []
  return [...faults.slice(0, MOST_NAMED), ...more].join('; ')
}

/**
 * Sorts the parts into those of the latest run, oldest first, and the stale ones, each with a check that says why.
 * Only a part that is known to be of another run can be set aside with its faults.
 */
export function siftParts(
  parts: readonly RunDocument[],
  named: string | undefined,
): { kept: RunDocument[]; refused: { part: RunDocument; check: Check }[] } {
  const newestFirst = parts.toReversed().sort((a, b) => startOf(b) - startOf(a))
  const newest = newestFirst.find(({ runId }) => runId === named) ?? (newestFirst[0] as RunDocument)
  const distinct = newestFirst.filter(
    (part, index) =>
      !newestFirst
        .slice(0, index)
        .some((other) => other.startedAt === part.startedAt && isDeepStrictEqual(other, part)),
  )
  const isShared = newest.selection.sharedId || distinct.filter((each) => each.runId === newest.runId).length > 1
  const runId = named ?? (isShared ? newest.runId : undefined)
  const taken = new Set<string>()
  const whyStale = (part: RunDocument, faults: string[]): string | undefined => {
    if (runId && part.runId !== runId) return `it is not of run ${runId}`
    if (part.commit !== newest.commit) return 'it is of another commit'
    if (part.selection.profile !== newest.selection.profile) return 'it is of another profile'
    if (!runId && startOf(newest) - startOf(part) > SAME_RUN_MS) return 'it started over an hour before the rest'
    const work = workOf(part)
    const flawless =
      faults.length === 0 && part.providers.every(({ metrics }) => metrics.every(({ failures }) => !failures))
    return flawless && work.length > 0 && work.every((name) => taken.has(name))
      ? 'a later part holds the same tests'
      : undefined
  }
  const kept: RunDocument[] = []
  const refused: { part: RunDocument; check: Check }[] = []
  for (const part of distinct) {
    const faults = faultsOf(part)
    const why = whyStale(part, faults)
    if (!why) {
      kept.unshift(part)
      for (const name of workOf(part)) taken.add(name)
      continue
    }
    const outcome = faults.length > 0 && (!runId || part.runId === runId) ? 'failed' : 'skipped'
    const reason = `Refused, as ${why}.${faults.length > 0 ? ` In it, ${describeFaults(faults)}.` : ''}`
    refused.push({ part, check: { name: `merge: ${part.runId}`, outcome, reason } })
  }
  return { kept, refused }
}
