import { expect, test } from 'vitest'
import { version } from 'vitest/node'
import { project, SIMPLE } from '../support/project.ts'

const afterUs = (change) =>
  `{ configureVitest({ vitest, project }) { vitest.config.reporters.push({ onInit() { ${change} } }) } }`

/** Each plugin makes Vitest behave as a later release might. */
const CHANGES = {
  benchmarkOnly: `{ enforce: 'pre', config({ test }) { hidden = test.benchmarkOnly; test.benchmarkOnly = false } },
    { enforce: 'post', config({ test }) { test.benchmarkOnly = hidden } },
    { enforce: 'pre', configureVitest({ vitest }) { delete vitest.config.benchmarkOnly } }`,
  'to run as': `{ enforce: 'pre', configureVitest({ project }) { project.config.name = project.name.replace(' (bench)', ' [bench]') } }`,
  globTestFiles: afterUs('delete project.globTestFiles'),
  poolRunner: afterUs(`Object.assign(project.config, { pool: 'forks', poolRunner: undefined })`),
  setupFiles: afterUs('project.config.setupFiles = []'),
  'blob reporter': `{ configureVitest({ vitest }) {
    let all = []
    const wrap = (each) => (each.constructor.name === 'BlobReporter' ? { wrapped: each } : each)
    Object.defineProperty(vitest, 'reporters', { get: () => all, set: (given) => { all = given.map(wrap) }, configurable: true })
  } }`,
}

test.for(Object.keys(CHANGES))('a Vitest that changes %s stops the run, and is named', async (expected) => {
  const p = project({ files: { 'bench/a.bench.ts': SIMPLE } })
  const plugins = `plugins: [...[${CHANGES[expected]}].map((plugin, index) => ({ name: 'change' + index, ...plugin })), `
  p.write('vitest.config.ts', `let hidden\n${p.read('vitest.config.ts').replace('plugins: [', plugins)}`)
  const { code, output } = await p.start(['bench', '--reporter=default', '--reporter=blob']).done
  expect([code, p.events()], output).toEqual([1, []])
  expect(output).toMatch(new RegExp(`cannot run on Vitest ${version}: it expects .*${expected}`))
})
