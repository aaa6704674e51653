import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { isSupportedNode } from '../../support/node-version.ts'
import { install, writeFiles } from './consumer.ts'
import { EXISTING, MISUSE } from './samples.ts'

// These need the npm registry. CI sets the variable to 1, for one install; `pnpm installs` sets it to `all`.
const asked = process.env.SANDBOX_BENCH_TEST_PACKAGE
const all = asked === 'all'
const INSTALL_MS = 10 * 60_000

const oldNode = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'node'))
  .find((node) => existsSync(node) && !isSupportedNode(execFileSync(node, ['-v'], { encoding: 'utf8' }).slice(1)))

function passed(result) {
  expect(result.code, result.output).toBe(0)
  return result.output
}

const metricsOf = (json) => JSON.parse(json).providers.flatMap(({ metrics }) => metrics.map(({ id }) => id))

const INSTALLS = [
  ['pnpm', 'tarball'],
  ['npm', 'tarball'],
  ['pnpm', 'git'],
  ['npm', 'git'],
]

for (const [manager, source] of INSTALLS.slice(0, all ? undefined : 1)) {
  describe.runIf(asked === '1' || all)(`${manager}, from ${source}`, () => {
    let root = ''
    let user = {} as Awaited<ReturnType<typeof install>>
    beforeAll(async () => {
      root = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-bench-install-')))
      user = await install(root, manager, source)
      execFileSync(join(root, 'node_modules/.bin/sandbox-bench'), ['init'], { cwd: root })
      writeFiles(root, { 'misuse.mts': MISUSE })
    }, INSTALL_MS)
    afterAll(() => rmSync(root, { recursive: true, force: true }))

    /** Inside the project, to share its install, and so only for one test: the outer config would find its files. */
    function existing() {
      const folder = join(root, 'existing')
      writeFiles(folder, EXISTING)
      onTestFinished(() => rmSync(folder, { recursive: true }))
      return folder
    }

    test('runs built-in trials and the example challenge', async () => {
      const filters = all ? [] : ['hello', 'archive']
      passed(await user.vitest(['bench', ...filters], { env: { SANDBOX_BENCH_SUITES: 'trials' } }))
      expect(metricsOf(user.read('results/latest/run.json'))).toEqual(
        expect.arrayContaining(['trials.hello', 'archive.unpack']),
      )
      expect(user.read('results/latest/report.html')).toContain('archive.unpack')
    })

    test.for(all ? ['nodenext', 'preserve'] : ['nodenext'])('has strict types with --module %s', async (module) => {
      const flags = ['--noEmit', '--strict', '--target', 'es2024', '--types', 'node', '--module', module]
      passed(await user.tsc([...flags, 'vitest.config.mts', 'bench/archive.bench.ts', 'misuse.mts']))
    })

    test("leaves an existing config's tests, projects and reporters as they were", async () => {
      expect(passed(await user.vitest(['run'], { cwd: existing() }))).toContain('projects: globbed,inline\n')
      expect(JSON.parse(user.read('existing/own.json'))).toMatchObject({ numTotalTests: 2, numPassedTests: 2 })
      expect(existsSync(join(root, 'existing/results'))).toBe(false)
    })

    test('gives the install command for a missing SDK', async () => {
      const { code, output } = await user.cli(['doctor', 'e2b'])
      expect(output).toMatch(/Run: npm install -D @e2b\/code-interpreter@/)
      expect(code).toBe(1)
    })

    test.runIf(oldNode)('tells the user of an old Node what it needs, with no stack', () => {
      for (const args of [
        [user.programs.cli, 'init'],
        [user.programs.vitest, 'bench'],
      ]) {
        const { status, stderr } = spawnSync(oldNode, args, { cwd: root, encoding: 'utf8' })
        expect(stderr).toMatch(/needs Node [\d.]+ or later/)
        expect(stderr).not.toMatch(/^\s+at /m)
        expect(status).toBeGreaterThan(0)
      }
    })

    if (!all) return

    test("benchmarks beside an existing config's own benchmarks", async () => {
      const output = passed(await user.vitest(['bench'], { cwd: existing() }))
      expect(output).toContain('projects: inline (bench),local (bench)\n')
      expect(metricsOf(user.read('existing/results/latest/run.json'))).toEqual(['own.echo'])
    })

    test('rehearses once the SDK is installed, then reports and sweeps', { timeout: INSTALL_MS }, async () => {
      await user.add('@e2b/code-interpreter')
      const env = { SANDBOX_BENCH_REHEARSE: '1', SANDBOX_BENCH_SUITES: 'trials' }
      passed(await user.vitest(['bench', '--project', 'e2b', 'hello', 'archive'], { env }))
      expect(JSON.parse(user.read('results/latest/run.json')).providers).toMatchObject([
        { id: 'e2b', source: 'rehearsal' },
      ])
      expect(passed(await user.cli(['doctor']))).toContain('@e2b/code-interpreter installed')
      expect(passed(await user.cli(['report', 'results/latest', '--format', 'csv']))).toContain('archive.unpack')
      expect(passed(await user.cli(['sweep']))).toContain('local: nothing left behind')
    })
  })
}
