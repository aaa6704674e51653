import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { describeMetric } from '../../analysis/index.ts'
import { SUITES } from '../../suites/all.ts'

const NOTES = { primary: 'primary', disk: 'disk', pipelineTask: 'in a total' }

function row(entry) {
  const notes = [
    ...Object.keys(NOTES).flatMap((key) => (entry[key] ? NOTES[key] : [])),
    ...(entry.gated === false ? ['not gated'] : []),
  ]
  return `| \`${entry.id}\` | ${entry.title.replace(/\$\d/g, '…')} | ${entry.meaning} | ${notes.join(', ')} |`
}

test('the metric catalogue is current (`pnpm generate` rewrites it)', async () => {
  const page = `# Metrics

Generated from the suites' manifests. \`*\` is any text, and the first row that matches holds. Reports lead with a *primary*
metric. A *disk* metric is not ranked where files are in memory. \`record\` takes \`title\`, \`meaning\` and \`primary\` for
[your own](challenges.md).

| Id | Title | Meaning | |
|---|---|---|---|
${SUITES.flatMap(({ metrics = [] }) => metrics)
  .map(row)
  .join('\n')}
`
  await expect(page).toMatchFileSnapshot('../../docs/metrics.md')
})

test('every built-in metric of a stored run has a title and a meaning', () => {
  const { providers } = JSON.parse(readFileSync(new URL('../data/runs/version-1.json', import.meta.url), 'utf8'))
  const ids = providers.flatMap(({ tests }) => tests.flatMap(({ metrics }) => metrics))
  expect(ids.length).toBeGreaterThan(30)
  expect(ids.filter((id) => !describeMetric({ id }).meaning)).toEqual([])
  expect(describeMetric({ id: 'repo.app.lint' })).toMatchObject({ title: 'app: lint', primary: false })
})
