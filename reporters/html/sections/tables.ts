import { costsOf } from '../../../analysis/cost.ts'
import { rankPipelines } from '../../../analysis/pipelines.ts'
import { precisionOf } from '../../../analysis/precision.ts'
import type { MetricRanking } from '../../../analysis/standing.ts'
import { formatNumber } from '../../format.ts'
import { badge, type Content, html, type Markup, type Section, table } from '../markup.ts'
import type { Report } from '../report.ts'

function link(id: string): Markup {
  return html`<a href="#metric=${id}" data-metric="${id}">${id}</a>`
}

function heading({ id, title, meaning, unit, better }: MetricRanking): Markup {
  return html`${link(id)} <span class="unit" title="${better} is better">${unit} ${better === 'lower' ? '↓' : '↑'}</span>${title !== id && html`<small title="${meaning}">${title}</small>`}`
}

function alone(metric: MetricRanking): Content[] {
  const stats = metric.standings[0]?.stats
  return [heading(metric), ...(stats ? [stats.min, stats.p50, stats.p95, stats.max, stats.n].map(formatNumber) : [])]
}

function compared(metric: MetricRanking, providers: string[]): Content[] {
  const standings = new Map(metric.standings.map((standing) => [standing.provider, standing]))
  const [best, second] = metric.standings.filter(({ rank }) => rank)
  const cells = providers.map((provider) => {
    const { value, rank, unranked } = standings.get(provider) ?? {}
    if (value === undefined) return html`<span class="unit" title="${unranked}">${unranked?.split(':')[0]}</span>`
    if (!rank) return html`<span class="unit" title="${unranked}">(${formatNumber(value)})</span>`
    return second && value === best?.value ? html`<mark>${formatNumber(value)}</mark>` : formatNumber(value)
  })
  const spread = second && metric.spread ? `${metric.spread.toFixed(2)}×` : undefined
  return [heading(metric), second && best?.provider, spread, ...cells]
}

export function allMetrics({ run, metrics, name }: Report): Section | undefined {
  if (metrics.length === 0) return undefined
  const ids = run.providers.map(({ id }) => id)
  const sorted = metrics.toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
  const section = { id: 'metrics', title: 'All metrics' }
  if (ids.length === 1) {
    const head = [ids.map(name), 'min', 'p50', 'p95', 'max', 'samples']
    return { ...section, lead: 'The arrow points the better way.', body: table(section.title, head, sorted.map(alone)) }
  }
  return {
    ...section,
    lead: "Medians, with the best marked and the unranked in brackets. Spread is the worst ranked provider's ratio to the best.",
    body: table(
      section.title,
      ['Metric', 'Best', 'Spread', ...ids.map(name)],
      sorted.map((metric) => compared(metric, ids)),
    ),
  }
}

export function precision({ run, name }: Report): Section | undefined {
  const rows = precisionOf(run).map(({ provider, metric, n, rangePercent, iqrPercent, idrPercent }) => [
    name(provider),
    link(metric),
    n,
    ...[rangePercent, iqrPercent, idrPercent].map((percent) => `${formatNumber(percent)}%`),
  ])
  if (rows.length === 0) return undefined
  return {
    id: 'precision',
    title: 'Precision',
    lead: "Each provider's least repeatable metric, with widths as percentages of its median. Metrics that depend on the internet are left out.",
    body: table('Precision', ['Provider', 'Metric', 'Samples', 'Range', 'p25 to p75', 'p10 to p90'], rows),
  }
}

export function cost({ run, name }: Report): Section | undefined {
  if (!run.providers.some(({ price }) => price)) return undefined
  const pipelines = rankPipelines(run)
  const dollars = (value: unknown): Content => (typeof value === 'number' ? `$${formatNumber(value)}` : undefined)
  const rows = costsOf(run).map(({ provider, perHour, perPipeline, estimate, source, checked }) => [
    html`${name(provider)} ${estimate && badge('estimate')}`,
    dollars(perHour),
    ...pipelines.map((pipeline) => dollars(perPipeline[pipeline.name])),
    html`<span class="unit">${source}${checked && `, ${checked}`}</span>`,
  ])
  if (rows.length === 0) return undefined
  return {
    id: 'cost',
    title: 'Cost',
    lead: "US dollars for an hour, and for one run of each pipeline's measured tasks. Where billing follows usage, the figure is an estimate for a busy sandbox.",
    body: table('Cost', ['Provider', 'Per hour', ...pipelines.map((pipeline) => pipeline.name), 'Price from'], rows),
  }
}
