import { describeMetric } from '../analysis/catalogue.ts'
import type { Change, Gate, JudgedRun } from '../analysis/gate/changes.ts'
import { explain, isGateCheck } from '../analysis/gate/gate.ts'
import { failsGate } from '../analysis/gate/verdict.ts'
import type { Cell, Check, RunDocument } from '../analysis/run-document.ts'
import { quote } from '../support/quoting.ts'
import { firstLine } from './format.ts'

type Where = Pick<Cell, 'provider' | 'metric'>

function described({ providers }: RunDocument, { provider, metric }: Where): ReturnType<typeof describeMetric> {
  return describeMetric(
    providers.find(({ id }) => id === provider)?.metrics.find(({ id }) => id === metric) ?? { id: metric },
  )
}

export const titleOf = (run: RunDocument, cell: Where): string => described(run, cell).title

/** What happened to a cell, as a sentence without its provider. */
export function inWords(run: RunDocument, cell: Cell): string {
  const { verdict, reason = '', edited, unaccepted, sinceDate, since } = cell
  const title = titleOf(run, cell)
  if (verdict === 'missing')
    return `${title} is missing${since ? ` since ${sinceDate ?? `run ${since}`}` : ''}: ${firstLine(reason)}`
  if (edited) return `the challenge changed (${edited}), and ${title} went from ${reason}`
  if (verdict === 'regressed' || verdict === 'improved') return `${title} ${verdict} from ${reason}`
  return verdict === 'suspect' || unaccepted ? `${title} went from ${reason}` : `${title}: ${reason}`
}

/** What is newly red comes first, then a primary figure, then the largest change. */
function byImportance(run: RunDocument, cells: Cell[]): Cell[] {
  const size = ({ change = 0, aspect }: Cell): number => (aspect === 'failures' ? 1 : Math.abs(change))
  const ranked = cells.map((cell) => ({
    cell,
    keys: [cell.was ? 1 : 0, described(run, cell).primary ? 1 : 0, size(cell)],
  }))
  const order = (a: number[], b: number[]): number =>
    b.map((key, index) => key - (a[index] as number)).find(Boolean) ?? 0
  return ranked.sort((a, b) => order(a.keys, b.keys)).map(({ cell }) => cell)
}

function checkInWords(run: RunDocument, { provider, name, reason }: Check): string {
  const metric = /^success rate: (.*)/.exec(name)?.[1]
  if (!metric || !provider) return `${provider ?? 'run'}: ${name}: ${reason}`
  return `${provider}: the success rate of ${titleOf(run, { provider, metric })} ${reason}, since ${run.startedAt?.slice(0, 10) ?? `run ${run.runId}`}`
}

export interface Headline {
  what: string
  /** The command that accepts it, if one would. */
  accept?: string
}

/** The first line of a night that the gate turned red. */
export function headlineOf({ run, gate }: JudgedRun): Headline | undefined {
  const cells = byImportance(run, gate?.cells.filter(failsGate) ?? [])
  const ofCells = new Set(cells.map(({ metric }) => `gate: ${metric}`))
  const checks = (run.checks ?? []).filter(
    (check) => check.outcome === 'failed' && isGateCheck(check) && !ofCells.has(check.name),
  )
  const [cell] = cells
  const first = cell ? `${cell.provider}: ${inWords(run, cell)}` : checks[0] && checkInWords(run, checks[0])
  if (!first) return undefined
  const others = cells.length + checks.length - 1
  const what = `${first.replace(/\.$/, '')}${others > 0 ? `, with ${others} more` : ''}.`
  // Promoting a run moves no budget, and excuses no failed test.
  const broken = cell?.verdict === 'missing' && /^(its test (failed|gave)|every attempt)/.test(cell.reason ?? '')
  const acceptable = run.status === 'complete' && !broken && (cell || !checks[0]?.name.startsWith('budget'))
  return { what, accept: acceptable ? `sandbox-bench baseline ${quote(run.runId)}` : undefined }
}

export function headlineText(run: RunDocument): string[] {
  const headline = headlineOf({ run, gate: run.gate })
  return headline ? [` ${headline.what}${headline.accept ? ` To accept it: ${headline.accept}` : ''}`] : []
}

export interface News {
  label: string
  provider: string
  what: string
}

const wasBad = ({ was }: Cell): boolean => was === 'regressed' || was === 'missing'

/** In order. A cell takes the first label that fits it. */
const NEWS: [label: string, fits: (cell: Cell) => boolean][] = [
  ['Now red', (cell) => failsGate(cell) && !wasBad(cell) && cell.was !== undefined],
  ['Still red', failsGate],
  ['Accepted', ({ accepted }) => accepted === true],
  ['Suspect', ({ verdict, was }) => verdict === 'suspect' && was !== undefined],
  ['Still suspect', ({ verdict }) => verdict === 'suspect'],
  ['Recovered', wasBad],
  ['New level', ({ verdict, since }) => verdict === 'improved' && since !== undefined],
  ['Better', ({ verdict }) => verdict === 'improved'],
  ['Back to usual', ({ was }) => was === 'suspect'],
  ['New series', ({ verdict }) => verdict === 'incomparable'],
]

/** What changed since the night before, and then what is still wrong. */
export function newsOf({ run, gate }: JudgedRun): News[] {
  const labelOf = (cell: Cell): string | undefined =>
    failsGate(cell) && cell.since === run.runId ? 'Now red' : NEWS.find(([, fits]) => fits(cell))?.[0]
  const groups = Map.groupBy(gate?.cells ?? [], labelOf)
  const labels = NEWS.map(([label]) => label).sort(
    (a, b) => Number(a.startsWith('Still')) - Number(b.startsWith('Still')),
  )
  return labels.flatMap((label) =>
    byImportance(run, groups.get(label) ?? []).map((cell) => ({
      label,
      provider: cell.provider,
      what: inWords(run, cell).replace(/: $/, ''),
    })),
  )
}

const dateOf = (entry: JudgedRun | undefined): string => entry?.run.startedAt?.slice(0, 10) ?? entry?.run.runId ?? ''

/** A past change: when it began, what it was, and how it ended. */
export function describeChange(
  history: readonly JudgedRun[],
  { cell, from, until, accepted }: Change,
): [string, string, string] {
  const isSame = (each: Cell): boolean =>
    each.provider === cell.provider && each.metric === cell.metric && failsGate(each)
  const lasting = history.at(-1)?.gate?.cells.some(isSame) ? 'Still red' : 'Red when last measured'
  const ended = until === undefined ? lasting : `${accepted ? 'Accepted' : 'Recovered'} on ${dateOf(history[until])}`
  const what = inWords((history[from] as JudgedRun).run, cell).replace(/, since (run )?\S+$/, '')
  return [cell.sinceDate ?? dateOf(history[from]), what, cell.verdict === 'improved' ? 'The new level' : ended]
}

/** As in "2 baselines and 14 earlier runs". */
export function describePast({ baselines, nights = 0 }: Gate): string {
  const counted = (count: number, what: string): string[] =>
    count > 0 ? [`${count} ${what}${count === 1 ? '' : 's'}`] : []
  return [...counted(baselines.length, 'baseline'), ...counted(nights, 'earlier run')].join(' and ') || 'nothing'
}

/** The gate in a few lines, with at most `most` of the cells that neither failed nor stayed the same. Failures are checks. */
export function describeGate({ gate, checks = [] }: RunDocument, most: number): string[] {
  const skipped = checks
    .filter(({ name, outcome }) => name === 'gate' && outcome === 'skipped')
    .map(({ reason }) => ` Gate: ${reason}`)
  if (!gate) return skipped
  const counts = [...Map.groupBy(gate.cells, ({ verdict }) => verdict)].map(
    ([verdict, cells]) => `${cells.length} ${verdict}`,
  )
  const notable = ['suspect', 'incomparable', 'improved', 'inconclusive'].flatMap((verdict) =>
    gate.cells.filter((cell) => cell.verdict === verdict && !failsGate(cell)),
  )
  const lineOf = (cell: Cell): string =>
    `   ${cell.verdict}: ${cell.provider} > ${cell.metric}: ${cell.edited ? explain(cell) : cell.reason}`
  return [
    ...(skipped.length > 0 ? skipped : [` Gate, against ${describePast(gate)}: ${counts.join(', ')}`]),
    ...gate.flags.map((flag) => `   ${flag}`),
    ...notable.slice(0, most).map(lineOf),
    ...(notable.length > most ? [`   and ${notable.length - most} more, in run.json`] : []),
  ]
}
