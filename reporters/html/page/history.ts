import type { MetricData, PageData, Past, Point, View, Widgets } from './data.ts'
import type { Document, Element } from './dom.ts'

declare const document: Document

export function showHistory({ element, format, frame }: Widgets, page: PageData, data: MetricData, view: View): void {
  const target = document.getElementById('trend')
  if (!target) return
  const tones: Record<string, string> = { regressed: 'bad', missing: 'bad', suspect: 'warn', improved: 'good' }
  const series = data.history
    .map((each) => ({ ...each, colour: page.providers.findIndex(({ id }) => id === each.provider) % 12 }))
    .filter(({ provider }) => !view.hidden.includes(provider))

  const points = series.flatMap(({ provider, runs, colour }) =>
    runs.flatMap((past, run): Point[] => {
      if (!past) return []
      const { values, verdict, rehearsal, began } = past
      const value = values && !rehearsal ? values[view.statistic] : Number.NaN
      const figure = `${provider}, ${page.runs[run]?.date}: ${format(value)} ${data.unit}${verdict ? `, ${verdict}` : ''}`
      const title = began ? `${figure}. A change begins: ${began.reason}` : figure
      const arrow = began && (began.up ? '▲' : '▼')
      return [{ run, provider, value, title, arrow, stroke: `var(--c${colour})`, regressed: verdict === 'regressed' }]
    }),
  )

  function cell(past: Past | null): Element {
    const { values, verdict, reason, rehearsal } = past ?? {}
    const node = element('td', '', values ? format(values[view.statistic]) : '–')
    if (rehearsal) node.append(' ', element('span', 'badge warn', 'rehearsal'))
    if (!verdict) return node
    const label = element('span', `badge ${tones[verdict] ?? 'plain'}`, verdict)
    node.append(
      reason
        ? element('details', '', element('summary', '', label), element('small', '', reason))
        : element('div', '', label),
    )
    return node
  }

  const head = page.runs
    .map(({ id, date }, index) => element('th', '', `${index + 1}. ${date}`, element('small', '', id)))
    .slice(-page.tabled)
  const rows = series.map(({ provider, runs, colour }) =>
    element('tr', '', element('th', '', element('i', `c${colour}`), provider), ...runs.slice(-page.tabled).map(cell)),
  )
  const corner = element('th', '', `${view.statistic}, ${data.unit}`)
  const table = element(
    'table',
    'figures',
    element('thead', '', element('tr', '', corner, ...head)),
    element('tbody', '', ...rows),
  )
  const scroll = element('div', 'scroll', table)
  scroll.tabIndex = 0
  const runs = page.runs.map(({ date }, index) =>
    page.runs.length > page.tabled ? date : `${index + 1}. ${date.slice(5)}`,
  )
  target.replaceChildren(frame({ kind: 'lines', runs, unit: data.unit, points }), scroll)
  scroll.scrollLeft = scroll.scrollWidth
}
