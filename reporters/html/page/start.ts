import type { MetricData, PageData, Panel, Statistic, View, Widgets } from './data.ts'
import type { Document, Element, Input, Link, Select, Window } from './dom.ts'

declare const document: Document
declare const window: Window

/** Keeps the controls, the URL's fragment and the panels in step. */
export function start(widgets: Widgets, panels: Panel[]): void {
  const all = <Node extends Element>(selector: string): Node[] => [...document.querySelectorAll<Node>(selector)]
  const block = <Data>(id: string): Data => JSON.parse(document.getElementById(id)?.textContent ?? 'null')

  function goTo(id: string): void {
    const section = document.getElementById(id)
    section?.scrollIntoView()
    section?.focus({ preventScroll: true })
  }

  // The fragment holds the view, so a link to a section must leave it alone.
  for (const link of all<Link>('nav a')) {
    link.addEventListener('click', (event) => {
      event.preventDefault()
      goTo(link.hash.slice(1))
    })
  }

  const page = block<PageData | null>('page-data')
  if (!page) return
  const pickers = all<Select>('select[name=metric]')
  const statistics = all<Input>('input[name=statistic]')
  const providers = all<Input>('input[name=provider]')
  const providerOf = (box: Input): string => page.providers[Number(box.value)]?.id ?? ''

  const read = (): View => {
    const query = new URLSearchParams(window.location.hash.slice(1))
    return {
      metric: page.metrics.find((id) => id === query.get('metric')) ?? page.initial,
      statistic: (statistics.find(({ value }) => value === query.get('stat'))?.value ?? 'p50') as Statistic,
      hidden: query.getAll('hide'),
    }
  }

  const show = (): void => {
    const view = read()
    for (const picker of pickers) picker.value = view.metric
    for (const radio of statistics) radio.checked = radio.value === view.statistic
    for (const box of providers) box.checked = !view.hidden.includes(providerOf(box))
    const data = block<MetricData>(`metric-${page.metrics.indexOf(view.metric)}`)
    for (const panel of panels) panel(widgets, page, data, view)
  }

  function change(part: Partial<View>): void {
    const { metric, statistic, hidden } = { ...read(), ...part }
    const query = new URLSearchParams({ metric, stat: statistic })
    for (const id of hidden) query.append('hide', id)
    window.history.replaceState(null, '', `#${query}`)
    show()
  }

  for (const picker of pickers) picker.addEventListener('change', () => change({ metric: picker.value }))
  for (const radio of statistics)
    radio.addEventListener('change', () => change({ statistic: radio.value as Statistic }))
  for (const box of providers) {
    box.addEventListener('change', () =>
      change({ hidden: providers.filter(({ checked }) => !checked).map(providerOf) }),
    )
  }
  for (const link of all<Link>('a[data-metric]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault()
      change({ metric: link.dataset.metric })
      goTo(link.dataset.section ?? 'explorer')
    })
  }
  window.addEventListener('hashchange', show)
  show()
  if (window.location.hash.includes('metric=')) goTo('explorer')
}
