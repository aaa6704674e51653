import { matches } from '../../support/wildcards.ts'
import type { Check, RunDocument } from '../run-document.ts'
import { diagnosticIn, isNarrowed, isSelected } from './absence.ts'
import type { Sighting } from './nights/monitor.ts'
import type { Night } from './nights/timeline.ts'
import { applies, type GateOptions } from './rules.ts'

const MOST_NAMED = 3

function named(ids: string[]): string {
  return ids.slice(0, MOST_NAMED).join(', ') + (ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '')
}

const idsOf = (sightings: Sighting[]): string[] => sightings.map(({ measured }) => measured.metric.id)

/** The figures that earlier runs had, and that the config or a filter has taken out of the gate. */
export function leftOut(id: string, sightings: Sighting[], current: RunDocument): string[] {
  if (!current.providers.some((each) => each.id === id && each.source !== 'rehearsal')) return []
  const left = sightings.filter(({ absence }) => absence?.cause === 'config' || absence?.cause === 'filter')
  return [...Map.groupBy(left, ({ absence }) => absence?.reason)].map(
    ([reason, some]) => `${id}: not gated, as ${reason}: ${named(idsOf(some))}`,
  )
}

/** A provider that has no past while another's goes unused may have been renamed, and one may have been dropped. */
export function unpaired(pasts: Map<string, Night[]>, current: RunDocument): string[] {
  const imported = current.providers.some(({ source }) => source === 'imported')
  const hasPast = (id: string): boolean =>
    pasts.get(id)?.some(({ provider }) => provider?.metrics.length && (provider.source === 'imported') === imported) ??
    false
  const here = current.providers.filter(({ source }) => source !== 'rehearsal').map(({ id }) => id)
  const fresh = here.filter((id) => !hasPast(id))
  const lastSeen = (id: string): Night | undefined => pasts.get(id)?.at(-1)
  const absent = [...pasts.keys()].filter((id) => hasPast(id) && !current.providers.some((each) => each.id === id))
  if (absent.length === 0) return []
  if (fresh.length > 0) {
    const advice = 'A renamed provider starts a new series: give it its old name, or promote this run'
    return [`${named(fresh)}: nothing is compared, as earlier runs have only ${named(absent)}. ${advice}`]
  }
  const dropped = absent.filter((id) => lastSeen(id)?.provider && current.selection.providers?.includes(id) === false)
  return dropped.length > 0
    ? [`${named(dropped)}: not gated, as this run did not select ${dropped.length > 1 ? 'them' : 'it'}`]
    : []
}

/** Rules that do nothing. A budget that matches nothing is a failure of its own. */
export function unmatchedRules(current: RunDocument, { rules = [] }: GateOptions): string[] {
  if (isNarrowed(current)) return []
  return rules.flatMap((rule) => {
    const { metric = '*', provider = '*', budget } = rule
    const providers = current.providers.filter(({ id }) => matches(provider, id))
    const used = providers.some(({ id, metrics }) => metrics.some((each) => applies(rule, id, each.id)))
    if (used || !isSelected(current, metric) || (budget && providers.length > 0)) return []
    return [`the rule for ${metric} on ${provider === '*' ? 'any provider' : provider} matches no figure of this run`]
  })
}

const filtersOf = ({ selection: { files = [], testNamePattern } }: RunDocument): string[] => [
  ...files,
  ...(testNamePattern ? [`-t ${testNamePattern}`] : []),
]

/** A baseline with holes would leave figures ungated for good. A history fills them by itself. */
export function checkCoverage(id: string, past: Night[], sightings: Sighting[], current: RunDocument): Check[] {
  const nights = past.filter(({ provider }) => provider?.source === 'live')
  const provider = current.providers.find((each) => each.id === id)
  const latest = nights.at(-1)
  if (!latest?.provider || provider?.source !== 'live' || nights.some(({ promoted }) => !promoted)) return []
  const fail = (reason: string): Check[] => [
    { name: 'gate: the baseline covers the run', provider: id, outcome: 'failed', reason },
  ]

  const fresh = idsOf(
    sightings.filter(({ past, former, series }) => past === 'nothing' && !former && !series.policy.ungated),
  )
  const partial = nights.every(({ run }) => isNarrowed(run) || diagnosticIn(run))
  const wider = !isNarrowed(current) || (fresh.length > 0 && filtersOf(current).join() !== filtersOf(latest.run).join())
  if (partial && wider && !diagnosticIn(current)) {
    const what = diagnosticIn(latest.run)
      ? `a ${diagnosticIn(latest.run)} run`
      : `filtered by ${filtersOf(latest.run).join(' ')}`
    return fail(`The baseline is ${what}, so it cannot gate ${named(fresh) || 'what it left out'}.`)
  }
  const known = new Set(idsOf(sightings))
  for (const { file, name, outcome, metrics } of latest.provider.tests ?? []) {
    if (outcome !== 'failed') continue
    const same =
      provider.tests?.filter((test) => test.file === file && (test.name === name || name === '(the file)')) ?? []
    const holes = same.flatMap((test) => test.metrics).filter((metric) => fresh.includes(metric))
    if (holes.length > 0) return fail(`${file} failed in the baseline, which so cannot gate ${named(holes)}.`)
    const meant = !isNarrowed(current) && metrics.every((metric) => isSelected(current, metric) && !known.has(metric))
    if (same.length === 0 && meant && !current.selection.exclude?.length)
      return fail(`"${name}" of ${file} failed in the baseline, and is gone from this run.`)
  }
  return []
}

const NIGHTS_UNPINNED = 14

/** The level follows small steps, so only a baseline can show what they add up to. */
export function unpinned(id: string, past: Night[]): string[] {
  const own = past.filter(({ provider }) => provider?.source === 'live')
  if (own.length < NIGHTS_UNPINNED || own.some(({ promoted }) => promoted)) return []
  return [`${id}: slow drift is not watched until you promote a run, with \`sandbox-bench baseline\``]
}
