import { expect, test } from 'vitest'
import { version } from 'vitest/node'
import { project, SIMPLE } from '../support/project.ts'

/** Each plugin makes Vitest behave as a later release might. */
const CHANGES = {
  benchmarkOnly: `{ enforce: 'pre', config({ test }) { hidden = test.benchmarkOnly; test.benchmarkOnly = false } },
    { enforce: 'post', config({ test }) { test.benchmarkOnly = hidden } },
    { enforce: 'pre', configureVitest({ vitest }) { delete vitest.config.benchmarkOnly } }`,
  'to run as': `{ enforce: 'pre', configureVitest({ project }) { project.config.name = project.name.replace(' (bench)', ' [bench]') } }`,
  globTestFiles: `{ enforce: 'post', configureVitest({ project }) { delete project.globTestFiles } }`,
  poolRunner: `{ enforce: 'post', configureVitest({ project }) { Object.assign(project.config, { pool: 'forks', poolRunner: undefined }) } }`,
  setupFiles: `{ enforce: 'post', configureVitest({ project }) { project.config.setupFiles = [] } }`,
  'blob reporter': `{ configureVitest({ vitest }) { vitest.config.reporters.unshift({ onInit() { vitest.reporters = vitest.reporters.filter((each) => each.constructor.name !== 'BlobReporter') } }) }, enforce: 'post' }`,
}

test.for(Object.keys(CHANGES))('a Vitest that changes %s stops the run, and is named', async (expected) => {
  const p = project({ files: { 'bench/a.bench.ts': SIMPLE } })
  const plugins = `plugins: [...[${CHANGES[expected]}].map((plugin, index) => ({ name: 'change' + index, ...plugin })), `
  p.write('vitest.config.ts', `let hidden\n${p.read('vitest.config.ts').replace('plugins: [', plugins)}`)
  const { code, output } = await p.start(['bench', '--reporter=default', '--reporter=blob']).done
  expect([code, p.events()], output).toEqual([1, []])
  expect(output).toMatch(new RegExp(`cannot run on Vitest ${version}: it expects .*${expected}`))
})
