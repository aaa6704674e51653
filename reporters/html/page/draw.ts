import type { Chart, Point, Widgets } from './data.ts'
import type { Element } from './dom.ts'
import type * as Library from './plot.ts'

export function draw(Plot: typeof Library, format: Widgets['format'], chart: Chart, width: number): Element {
  const short = (value: number): string =>
    Math.abs(value) < 10_000
      ? format(value)
      : value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 })

  if (chart.kind === 'lines') {
    const { points, runs, unit } = chart
    const at = { x: 'run', y: 'value' }
    const room = Math.min(Math.max(width / runs.length / 16, 0.3), 1)
    const step = Math.ceil((runs.length * 90) / width)
    return Plot.plot({
      width,
      height: 300,
      marginTop: 28,
      marginLeft: 52,
      x: {
        domain: [-0.3, runs.length - 0.7],
        ticks: [...runs.keys()].filter((index) => index % step === 0),
        tickFormat: (index: number) => runs[index],
        label: null,
      },
      y: {
        grid: true,
        zero: true,
        nice: true,
        ticks: 5,
        label: unit,
        labelArrow: 'none',
        tickFormat: short,
        tickSize: 0,
      },
      marks: [
        Plot.line(points, { ...at, z: 'provider', stroke: 'stroke', strokeWidth: 2 }),
        Plot.dot(points, { ...at, fill: 'stroke', r: 4 * room, title: 'title' }),
        Plot.dot(points, { ...at, filter: (point: Point) => point.regressed, stroke: 'var(--bad)', r: 8 * room }),
        Plot.text(
          points.filter(({ arrow }) => arrow),
          { ...at, text: 'arrow', fill: 'stroke', title: 'title', dy: -16, fontSize: 14 },
        ),
      ],
    })
  }

  const x = { domain: chart.domain, clamp: true, axis: null }
  const row = { width, height: 24, margin: 0, marginLeft: 4, marginRight: 4, x }
  const ticks = Math.max(2, Math.floor(width / 100))
  if (chart.kind === 'axis') {
    const tickFormat = (value: number): string =>
      value === 0 ? '0' : `${short(value)} ${chart.unit.length < 4 ? chart.unit : ''}`
    return Plot.plot({ ...row, marginBottom: 23, marks: [Plot.axisX({ ticks, tickFormat, tickSize: 4, label: null })] })
  }
  if (chart.kind === 'dots') {
    return Plot.plot({
      ...row,
      marks: [
        Plot.gridX({ ticks }),
        Plot.dotX(chart.values, { fill: chart.fill, fillOpacity: 0.55, r: 4 }),
        Plot.ruleX([chart.median], { strokeWidth: 2, insetTop: 2, insetBottom: 2 }),
      ],
    })
  }
  const { segments, interval, faint } = chart
  const whiskers = interval ? [Plot.ruleY([interval], { y: null, x1: '0', x2: '1' })] : []
  const ends = interval?.filter((end) => end >= chart.domain[0] && end <= chart.domain[1]) ?? []
  return Plot.plot({
    ...row,
    marks: [
      Plot.gridX({ ticks }),
      Plot.barX(segments, {
        x1: 'from',
        x2: 'to',
        fill: 'fill',
        title: 'title',
        fillOpacity: faint ? 0.4 : 1,
        insetTop: 3,
        insetBottom: 3,
        rx: 2,
      }),
      ...whiskers,
      Plot.ruleX(ends, { insetTop: 8, insetBottom: 8 }),
    ],
  })
}
