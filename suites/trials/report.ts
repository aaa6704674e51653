import type { ProviderRun, TestResult } from '../../analysis/run-document.ts'
import { median, pooled } from '../../analysis/statistics.ts'
import { formatNumber } from '../../reporters/format.ts'
import { badge, type Content, counted, folded, html, type Section, table, toneOf } from '../../reporters/html/markup.ts'
import type { PageContext, SuiteReport } from '../../reporters/suite-report.ts'

function isTrial({ file, metrics }: TestResult): boolean {
  return /(^|\/)trials\//.test(file) || metrics.some((id) => id.startsWith('trials.'))
}

function verdict(provider: ProviderRun, name: string): Content {
  const test = provider.tests?.find((each) => isTrial(each) && each.name === name)
  if (!test) return badge('not run')
  const figures = provider.metrics
    .filter((metric) => test.metrics.includes(metric.id) && pooled(metric).length > 0)
    .map((metric) => {
      const { id, unit, attempts, failures, sandboxes, workload } = metric
      return html`<p><b>${id}</b> ${formatNumber(median(pooled(metric)))} ${unit}; ${attempts - failures} of ${counted(attempts, 'attempt')} succeeded.</p>
<small>Workload: ${JSON.stringify(workload)}</small><small>Sandboxes: ${sandboxes.map((sandbox) => sandbox.id).join(', ')}</small>`
    })
  return folded(
    badge(test.outcome, toneOf(test.outcome)),
    html`<div class="evidence">${test.reason && html`<p>${test.reason}</p>`}${figures}${test.detail && html`<pre tabindex="0">${test.detail}</pre>`}
<small>${test.file}, ${formatNumber(test.durationMs)} ms</small></div>`,
  )
}

function section({ run: { providers }, name }: PageContext): Section | undefined {
  const names = new Set(providers.flatMap(({ tests = [] }) => tests.filter(isTrial).map((test) => test.name)))
  if (names.size === 0) return undefined
  const rows = [...names].map((trial) => [trial, ...providers.map((provider) => verdict(provider, trial))])
  return {
    id: 'trials',
    title: 'Trials',
    lead: 'A pass rests on a value that only the real work could produce. Open a verdict for its evidence.',
    body: table('Trials', ['Trial', ...providers.map(({ id }) => name(id))], rows, 'prose'),
  }
}

const report: SuiteReport = { html: (context) => ({ sections: [section(context)] }) }

export default report
