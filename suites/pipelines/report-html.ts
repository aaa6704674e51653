import type { PipelineRanking } from '../../analysis/pipelines.ts'
import { formatNumber, formatSeconds } from '../../reporters/format.ts'
import { type Bar, bars, largest, legend, stack } from '../../reporters/html/bars.ts'
import { folded, html, type Markup, type Section, table } from '../../reporters/html/markup.ts'
import type { PageContext } from '../../reporters/suite-report.ts'

type Row = PipelineRanking['standings'][number]

function timeOf({ tasks }: Row, task: string): number | undefined {
  return Object.hasOwn(tasks, task) ? tasks[task] : undefined
}

function panel({ name: pipeline, tasks, standings }: PipelineRanking, max: number, name: PageContext['name']): Markup {
  const names = tasks.map((task) => task.name)
  const contest = standings.filter(({ rank }) => rank).length > 1
  const rows = standings.map((row): Bar => {
    const parts = names.map((task) => ({
      value: timeOf(row, task),
      title: `${task}: ${formatSeconds(timeOf(row, task) ?? 0)}`,
    }))
    return {
      rank: contest ? row.rank : undefined,
      name: name(row.provider),
      chart: stack(parts, max, !row.rank),
      figure: row.value === undefined ? 'no total' : formatSeconds(row.value),
      aside: contest && row.ratioToBest !== undefined && `${row.ratioToBest.toFixed(2)}×`,
      note: row.unranked && `Unranked: ${row.unranked}`,
    }
  })
  const detail = standings.map((row) => [
    name(row.provider),
    ...[...names.map((task) => timeOf(row, task)), row.min, row.p95, row.max].map((value) =>
      value === undefined ? undefined : formatNumber(value),
    ),
  ])
  const head = ['Seconds', ...names, 'total min', 'total p95', 'total max']
  return html`<div class="panel" data-pipeline="${pipeline}"><h3>${pipeline}</h3>${legend(names)}${bars(rows, { max, unit: 's' })}
${folded('Each task', table(`${pipeline} tasks`, head, detail))}</div>`
}

export function pipelinesSection(pipelines: PipelineRanking[], name: PageContext['name']): Section | undefined {
  if (pipelines.length === 0) return undefined
  const rows = pipelines.flatMap(({ standings }) => standings)
  const max = largest(rows.map(({ tasks }) => Object.values(tasks).reduce((sum, value) => sum + value, 0)))
  return {
    id: 'pipelines',
    title: 'Pipelines',
    lead: 'The median of each task, in execution order and on one time scale. A total is the sum of those medians.',
    body: pipelines.map((pipeline) => panel(pipeline, max, name)),
  }
}
