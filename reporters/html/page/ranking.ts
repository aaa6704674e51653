import type { MetricData, PageData, Place, Span, View, Widgets } from './data.ts'
import type { Document, Element } from './dom.ts'

declare const document: Document

export function showRanking({ element, format, frame }: Widgets, page: PageData, data: MetricData, view: View): void {
  const places = data.places[view.statistic].filter(({ provider }) => !view.hidden.includes(provider))
  const measured = new Map(data.measured.map((each) => [each.provider, each]))
  const labels = new Map(page.providers.map(({ id, labels }) => [id, labels]))
  const contest = data.places[view.statistic].filter(({ rank }) => rank).length > 1

  // Two sandboxes can give an interval so wide that it would flatten every bar.
  const values = places.flatMap(({ value }) => value ?? [])
  const reach = [0, ...values, ...places.flatMap(({ provider }) => measured.get(provider)?.interval ?? [])]
  const low = Math.max(Math.min(...reach), 1.3 * Math.min(0, ...values))
  const high = Math.min(Math.max(...reach), 1.3 * Math.max(0, ...values))
  const domain: Span = [low, low === high ? 1 : high]

  function evidence({ sandboxes, interval, failures, unit }: MetricData['measured'][number]): Element {
    const count = sandboxes.reduce((sum, { samples }) => sum + samples.length, 0)
    const parts = [
      `${count} sample${count === 1 ? '' : 's'} from ${sandboxes.length} sandbox${sandboxes.length === 1 ? '' : 'es'}`,
      interval && `interval ${format(interval[0])} to ${format(interval[1])}`,
      failures > 0 && `${failures} failed`,
    ]
    const details = element('details', 'note', element('summary', '', parts.filter(Boolean).join(' · ')))
    const fill = (): void => {
      const lines = sandboxes.map(({ id, samples }) => `${id}: ${samples.join(', ')} ${unit}`)
      const text = element('pre', 'samples', lines.join('\n'))
      text.tabIndex = 0
      details.append(text)
    }
    details.addEventListener('toggle', fill, { once: true })
    return details
  }

  function row({ provider, value, rank, ratioToBest, unranked }: Place): Element {
    const own = measured.get(provider)
    const badges = (labels.get(provider) ?? []).flatMap((label) => [' ', element('span', 'badge warn', label)])
    const item = element(
      'li',
      'row',
      element('span', 'rank', contest && rank ? `${rank}` : ''),
      element('span', 'who', provider, ...badges),
    )
    item.dataset.provider = provider
    if (own && value !== undefined) {
      const figure = `${format(value)} ${own.unit}`
      const segments = [{ from: 0, to: value, fill: rank === 1 ? 'var(--c0)' : 'var(--bar)', title: figure }]
      item.append(
        frame({ kind: 'bar', domain, segments, interval: own.interval, faint: !rank }),
        element('span', 'figure', figure),
        element('span', 'aside', contest && ratioToBest ? `${ratioToBest.toFixed(2)}×` : ''),
        evidence(own),
      )
    }
    if (unranked) item.append(element('p', own ? 'note' : 'note instead', `Unranked: ${unranked}`))
    return item
  }

  const axis = element('li', 'row axis', frame({ kind: 'axis', domain, unit: data.unit }))
  axis.ariaHidden = 'true'
  document.getElementById('ranking')?.replaceChildren(...places.map(row), ...(values.length > 0 ? [axis] : []))
  const caption = [
    data.about,
    `${view.statistic} in ${data.unit}; ${data.better} is better.`,
    data.internet && 'It depends on a third party on the internet.',
    places.length === 0 && 'Every provider is hidden.',
  ]
  document.getElementById('caption')?.replaceChildren(caption.filter(Boolean).join(' '))
}
