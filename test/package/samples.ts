/** tsc fails on a `@ts-expect-error` whose next line is accepted, as it would be if our types had decayed to `any`. */
export const MISUSE = `import { expect, test } from 'vitest-sandbox-bench'
import { compare } from 'vitest-sandbox-bench/analysis'
import { sandboxBench } from 'vitest-sandbox-bench/plugin'
import { docker, e2b } from 'vitest-sandbox-bench/providers'

// @ts-expect-error
sandboxBench({ profile: 'slow' })
// @ts-expect-error
e2b({ noSuchOption: true })
// @ts-expect-error
docker({ runtime: 1 })
// @ts-expect-error
compare({ baselines: 'none' })

test('misuses its fixtures', async ({ sandbox, record }) => {
  // @ts-expect-error
  await sandbox.exec(1)
  // @ts-expect-error
  record('a.b', 1, { unit: 'ms', better: 'faster' })
  expect(expect(null).toHavePassedTests).toBeDefined()
})
`

/** Each is checked alone, since one entry point could otherwise lend another the types that suites declare. */
export const SUITE_TYPES = {
  'plugin.mts': `import { sandboxBench } from 'vitest-sandbox-bench/plugin'
sandboxBench({ agent: { repeats: 1 }, engine: 'pts', frontDoor: { minimum: 70 }, pipelines: ['bundled'] })
// @ts-expect-error
sandboxBench({ engine: 'steam' })
// @ts-expect-error
sandboxBench({ agent: { repeats: 'many' } })`,
  'analysis.mts': `import type { RunDocument } from 'vitest-sandbox-bench/analysis'
export const found = ({ providers }: RunDocument) => providers.map(({ agent, frontDoor }) => [agent?.attempts, frontDoor?.score])
// @ts-expect-error
export const wrong = ({ providers }: RunDocument): string | undefined => providers[0]?.frontDoor?.score`,
  'reporters.mts': `import { type Runs, toCsv, toHtml, toJson, toJunit, toMarkdown, toTerminal } from 'vitest-sandbox-bench/reporters'
export const texts = (runs: Runs): string[] => [toCsv, toHtml, toJson, toJunit, toMarkdown, toTerminal].map((to) => to(runs))
export const found = (runs: Runs) => [runs].flat()[0]?.providers.map(({ agent, frontDoor }) => [agent?.attempts, frontDoor?.score])
// @ts-expect-error
toHtml('run.json')`,
}

const unitTest = (body) => `test('works', () => { ${body} })`

/** A project that had its tests, and an ordinary benchmark, before it had the plugin. */
export const EXISTING = {
  'package.json': '{ "type": "module" }',
  'vite.config.ts': `import { defineConfig } from 'vitest/config'
import { sandboxBench } from 'vitest-sandbox-bench/plugin'

const answer = { name: 'answer', resolveId: (id) => (id === 'answer' ? id : null), load: (id) => (id === 'answer' ? 'export default 42' : null) }

export default defineConfig({
  plugins: [answer, sandboxBench({ suites: [], include: ['sandbox/*.bench.ts'] })],
  test: {
    globals: true,
    setupFiles: ['./setup.ts'],
    reporters: ['default', 'json', { onTestRunEnd: (modules) => console.log('projects:', modules.map((each) => each.project.name).sort().join()) }],
    outputFile: { json: 'own.json' },
    projects: ['packages/*', { extends: true, test: { name: 'inline', include: ['src/*.test.ts'] } }],
  },
})`,
  'setup.ts': 'globalThis.wasSetUp = true',
  'src/inline.test.ts': `import answer from 'answer'\n${unitTest('expect([answer, wasSetUp]).toEqual([42, true])')}`,
  'src/plain.bench.ts': `test('plain', ({ bench }) => bench('sum', () => 1 + 1).run({ time: 0, iterations: 5 }))`,
  'packages/globbed/vitest.config.ts': `export default { test: { name: 'globbed', globals: true } }`,
  'packages/globbed/a.test.ts': unitTest('expect(globalThis.wasSetUp).toBeUndefined()'),
  'sandbox/echo.bench.ts': `import { MILLISECONDS, test } from 'vitest-sandbox-bench'
test('echoes', async ({ sandbox, record }) => record('own.echo', (await sandbox.prove()).durationMs, MILLISECONDS))`,
}
