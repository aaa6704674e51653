import { inCatalogueOrder } from '../../../analysis/catalogue.ts'
import { labelsOf } from '../../caveats.ts'
import { explorerData, STATISTICS, TABLED_RUNS } from '../explorer-data.ts'
import { dataBlock, folded, html, list, type Markup, type Section } from '../markup.ts'
import type { PageData } from '../page/data.ts'
import type { Report } from '../report.ts'

function metricIds({ history }: Report): string[] {
  const metrics = history.flatMap(({ run }) => run.providers.flatMap((provider) => provider.metrics))
  const measured = metrics.filter(({ sandboxes }) => sandboxes.some(({ samples }) => samples.length > 0))
  return [...new Set(measured.map(({ id }) => id))].sort()
}

function picker(ids: string[]): Markup {
  const groups = [...Map.groupBy(ids, (id) => id.split('.')[0])].map(
    ([suite, members]) =>
      html`<optgroup label="${suite}">${members.map((id) => html`<option>${id}</option>`)}</optgroup>`,
  )
  return html`<label class="picker"><span>Metric</span><select name="metric">${groups}</select></label>`
}

export function explorer(report: Report): Section | undefined {
  const ids = metricIds(report)
  if (!ids[0]) return undefined
  const { run, history, metrics } = report
  const data = explorerData(report)
  const everyone = new Map(history.flatMap((each) => each.run.providers).map((provider) => [provider.id, provider]))
  const page: PageData = {
    metrics: ids,
    initial: (inCatalogueOrder(metrics.filter(({ primary }) => primary))[0] ?? metrics[0])?.id ?? ids[0],
    providers: [...everyone].map(([id, provider]) => ({ id, labels: labelsOf(provider, run.providers) })),
    tabled: TABLED_RUNS,
    runs: history.map((each) => ({ id: each.run.runId, date: each.run.startedAt?.slice(0, 10) ?? '' })),
  }
  const statistics = STATISTICS.map(
    (each) => html`<label><input type="radio" name="statistic" value="${each}">${each}</label>`,
  )
  const boxes = page.providers.map(
    ({ id }, index) => html`<label><input type="checkbox" name="provider" value="${index}" checked>${id}</label>`,
  )
  const several = page.providers.length > 1
  return {
    id: 'explorer',
    title: 'Explorer',
    lead: `Whiskers are a 95% interval for the typical sandbox, whichever statistic is shown.${several ? ' At p50, providers that cannot be told apart share a rank. Ratios are to the best of the whole run.' : ' One sandbox gives none.'}`,
    body: html`<div class="panel"><div class="controls">${picker(ids)}<fieldset><legend>Statistic</legend>${statistics}</fieldset>
${several && html`<fieldset class="wide"><legend>Providers</legend>${boxes}</fieldset>`}</div>
<p id="caption" class="lead" role="status"></p><ol id="ranking" class="bars"></ol></div>
${dataBlock('page-data', page)}${ids.map((id, index) => dataBlock(`metric-${index}`, data.get(id)))}`,
  }
}

export function overTime(report: Report): Section | undefined {
  const ids = metricIds(report)
  if (report.history.length < 2 || ids.length === 0) return undefined
  const sources = report.history.map(({ run }) => {
    const kinds = [...new Set(run.providers.map(({ source }) => source))].join(', ')
    return html`<b>${run.runId}</b> ${kinds}${run.origin && `, from ${run.origin}`}`
  })
  return {
    id: 'history',
    title: 'Over time',
    lead: "The explorer's view in each run, with the gate's verdict. A ring marks a red night, and an arrow in the provider's colour the night when a change began. The table has the latest runs.",
    body: html`<div class="panel"><div class="controls">${picker(ids)}</div><div id="trend"></div>${folded('Where the runs came from', list(sources))}</div>`,
  }
}
