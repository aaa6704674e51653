import type { Metric } from '../../analysis/run-document.ts'
import { median, pooled, summarize } from '../../analysis/statistics.ts'
import { formatNumber } from '../../reporters/format.ts'
import { type Bar, bars, colour, largest, legend, stack } from '../../reporters/html/bars.ts'
import { type Content, counted, html, type Section } from '../../reporters/html/markup.ts'
import type { PageContext } from '../../reporters/suite-report.ts'

const PARTS = ['create', 'first-command', 'warm-command']
const PART_NAMES = PARTS.map((part) => part.replace('-', ' '))

const SNAPSHOTS = {
  'snapshot.fresh': 'fresh',
  'snapshot.first-restore': 'first restore',
  'snapshot.restore': 'restored',
}

interface Start {
  name: Content
  part: (name: string) => Metric | undefined
}

function ms(value: number): string {
  return `${formatNumber(value)} ms`
}

function middle(metric: Metric | undefined): number | undefined {
  return metric && median(pooled(metric))
}

/** A row for each provider and each of the modes that it has. */
function startsOf({ run, name, metrics: rankings }: PageContext, modes: Record<string, string>): Start[] {
  const sizeOf = (provider: string, mode: string): string | undefined =>
    rankings.find(({ id }) => id === `lifecycle.${mode}.tti`)?.standings.find((each) => each.provider === provider)
      ?.size
  return run.providers.flatMap(({ id, metrics }) =>
    Object.entries(modes)
      .map(([mode, label]) => ({
        name: html`${name(id)}<small>${[label, sizeOf(id, mode)].filter(Boolean).join(', ')}</small>`,
        part: (part: string) =>
          metrics.find((each) => each.id === `lifecycle.${mode}.${part}` && pooled(each).length > 0),
      }))
      .filter(({ part }) => part('tti')),
  )
}

function breakdown(title: string, starts: Start[]): Content {
  if (starts.length === 0) return undefined
  const medians = starts.map(({ part }) => PARTS.map((each) => middle(part(each))))
  const max = largest(medians.map((values) => values.reduce<number>((sum, value) => sum + (value ?? 0), 0)))
  const rows = starts.map(({ name, part }, row): Bar => {
    const parts = (medians[row] ?? []).map((value, index) => ({
      value,
      title: `${PART_NAMES[index]} ${value === undefined ? 'not measured' : ms(value)}`,
    }))
    const note = parts.map((each) => each.title).join(' · ')
    return { name, chart: stack(parts, max), figure: ms(middle(part('tti')) as number), note }
  })
  return html`<div class="panel"><h3>${title}</h3>${legend(PART_NAMES)}${bars(rows, { max, unit: 'ms' })}</div>`
}

function distributions(starts: Start[]): Content {
  if (starts.length === 0) return undefined
  const max = largest(starts.flatMap(({ part }) => pooled(part('tti') as Metric)))
  const rows = starts.map(({ name, part }): Bar => {
    const tti = part('tti') as Metric
    const values = pooled(tti)
    const { p50, p95, n } = summarize(values)
    const wall = middle(part('wall'))
    const facts = [
      counted(n, 'start'),
      tti.failures > 0 && `${tti.failures} failed`,
      `p95 ${ms(p95)}`,
      wall && `all answered in ${ms(wall)}`,
    ]
    return {
      name,
      chart: { kind: 'dots', domain: [0, max], values, median: p50, fill: colour(0) },
      figure: ms(p50),
      note: facts.filter(Boolean).join(' · '),
    }
  })
  return html`<div class="panel"><h3>Staggered and in a burst</h3><p class="lead">A dot is one start, and the line is the median.</p>${bars(rows, { max, unit: 'ms' })}</div>`
}

export function startUpSection(report: PageContext): Section | undefined {
  const body = [
    breakdown('One at a time', startsOf(report, { sequential: '' })),
    breakdown('Fresh against restored', startsOf(report, SNAPSHOTS)),
    distributions(startsOf(report, { staggered: 'staggered', burst: 'burst' })),
  ]
  if (!body.some(Boolean)) return undefined
  const lead =
    "Bars are medians. The figure is the time to interactive: from calling create to the first command's result, before any warm command."
  return { id: 'start-up', title: 'Start-up', lead, body }
}
