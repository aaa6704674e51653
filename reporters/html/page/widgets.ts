import type { Chart, Widgets } from './data.ts'
import type { Document, Element, Window } from './dom.ts'

declare const document: Document
declare const window: Window

/** Also takes charge of the charts that came with the page. */
export function createWidgets(format: Widgets['format'], paint: (chart: Chart, width: number) => Element): Widgets {
  const SLICE_MS = 12
  const charts = new WeakMap<Element, Chart>()
  const widths = new WeakMap<Element, number>()
  const waiting = new Map<Element, number>()
  // What the reader has just asked for goes ahead of the charts that came with the page.
  const urgent = new Map<Element, number>()

  // Drawing in slices keeps the page responsive however many charts it has.
  function work(): void {
    const until = performance.now() + SLICE_MS
    for (const [frame, width] of [...urgent, ...waiting]) {
      if (performance.now() > until) return void setTimeout(work)
      urgent.delete(frame)
      waiting.delete(frame)
      const svg = paint(charts.get(frame) as Chart, width)
      // The page's policy allows one style sheet, its own.
      svg.querySelector('style')?.remove()
      // Until its turn comes after a resize, a chart stretches, so that all the rows stay on one scale.
      svg.setAttribute('preserveAspectRatio', 'none')
      svg.ariaHidden = 'true'
      frame.replaceChildren(svg)
    }
  }

  const observer = new window.ResizeObserver((entries) => {
    if (urgent.size + waiting.size === 0) setTimeout(work)
    for (const { target, contentRect } of entries) {
      const width = Math.floor(contentRect.width)
      const queue = target.dataset.chart ? waiting : urgent
      if (!target.isConnected) observer.unobserve(target)
      else if (width > 0 && width !== widths.get(target)) queue.set(target, width)
      widths.set(target, width)
    }
  })

  function watch(frame: Element, chart: Chart): Element {
    charts.set(frame, chart)
    observer.observe(frame)
    return frame
  }

  const element: Widgets['element'] = (tag, className, ...children) => {
    const node = document.createElement(tag)
    node.className = className
    node.append(...children)
    return node
  }

  for (const frame of document.querySelectorAll('[data-chart]')) {
    watch(frame, JSON.parse(frame.dataset.chart as string))
  }
  return { format, element, frame: (chart) => watch(element('div', 'chart'), chart) }
}
