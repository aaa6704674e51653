import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { missingIgnores } from '../../cli/gitignore.ts'
import { packageManagerOf } from '../../cli/package-manager.ts'
import { WORKFLOW, workflowFor } from '../../cli/workflow.ts'
import { isSupportedNode, MINIMUM_NODE } from '../../support/node-version.ts'
import { REPO, scratch, startNode } from '../support/project.ts'
import { writeFiles } from './consumer.ts'

function folder(files) {
  const root = scratch()
  writeFiles(root, files)
  return root
}

const init = (cwd, ...args) => startNode([join(REPO, 'cli/index.ts'), 'init', ...args], { cwd }).done

const contents = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  )

test('sets up an empty project, and changes nothing the second time', async () => {
  const root = folder({ 'package.json': '{}' })
  const first = await init(root)
  expect(first.code).toBe(0)
  expect(first.stdout).toMatch(/Next run: npx vitest bench\n$/)
  const written = contents(root)
  expect(Object.keys(written).sort()).toEqual(
    ['.env.example', WORKFLOW, '.gitignore', 'bench/archive.bench.ts', 'package.json', 'vitest.config.mts'].sort(),
  )

  const second = await init(root)
  expect(second.stdout.match(/^kept /gm)).toHaveLength(5)
  expect(second.stdout).not.toContain('Add these lines')
  expect(contents(root)).toEqual(written)
})

test('keeps what is there, and prints the lines for an existing config', async () => {
  const own = {
    'package.json': '{ "type": "module" }',
    'vite.config.js': 'export default {}',
    '.env.example': 'MINE=',
    'bench/sort.bench.ts': `import { test } from 'vitest'`,
    'pnpm-lock.yaml': '',
    [WORKFLOW]: 'name: mine',
  }
  const root = folder({ ...own, '.gitignore': 'dist\r\n.env' })
  const { stdout } = await init(root)
  expect(contents(root)).toEqual({
    ...own,
    '.gitignore': 'dist\r\n.env\r\n.env.local\r\n/results/*\r\n!/results/baselines/\r\n!/results/history/\r\n',
    'bench/sandbox/archive.bench.ts': expect.stringContaining('archive.unpack'),
  })
  expect(stdout).toMatch(/to vite\.config\.js.*import \{ sandboxBench \}.*plugins: \[.*bench\/sandbox\/\*\*/s)
  expect(stdout).toMatch(/Then run: pnpm vitest bench\n$/)
})

test('does not write through a broken link', async () => {
  const root = folder({ 'package.json': '{ "type": "module" }' })
  symlinkSync('elsewhere', join(root, '.env.example'))
  expect((await init(root)).stdout).toMatch(/wrote +vitest\.config\.ts\n.*kept +\.env\.example/s)
  expect(existsSync(join(root, 'elsewhere'))).toBe(false)
})

test.for([
  [{}, [], 'There is no package.json'],
  [{ 'package.json': '{' }, [], 'package.json is cut short or is not JSON'],
  [{ 'package.json': '{}' }, ['--config', 'absent.ts'], 'absent.ts does not exist'],
])('refuses %j %j before writing anything', async ([files, args, message]) => {
  const root = folder(files)
  expect(await init(root, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
  expect(contents(root)).toEqual(files)
})

test.for(['', '.env*\n', 'results\n', '/results/\n', 'results/**\n', '# .env\n', '.env\n!.env\n'])(
  'git then ignores keys and results but not baselines, given %j',
  (text) => {
    const extended = text + missingIgnores(text).join('\n')
    const ignored = ['.env', '.env.local', 'results/latest/run.json']
    const paths = [...ignored, 'results/baselines/a.json']
    const cwd = folder({ '.gitignore': extended, ...Object.fromEntries(paths.map((path) => [path, ''])) })
    execFileSync('git', ['init', '--quiet'], { cwd })
    const { stdout } = spawnSync('git', ['-c', 'core.excludesFile=', 'check-ignore', ...paths], { cwd })
    expect(String(stdout).trim().split('\n')).toEqual(ignored)
    expect(missingIgnores(extended)).toEqual([])
  },
)

async function stepsFor(files) {
  const root = folder(files)
  const { jobs } = parse(workflowFor(root, await packageManagerOf(root)))
  return Object.values(jobs).flatMap(({ steps }) => steps)
}

test.for([
  ['package-lock.json', 'npm ci', 'npx --no-install'],
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile', 'pnpm'],
  ['yarn.lock', 'yarn install --frozen-lockfile', 'yarn'],
  ['bun.lock', 'bun install --frozen-lockfile', 'bun run'],
])('the workflow follows %s', async ([lockfile, install, exec]) => {
  const steps = await stepsFor({ [lockfile]: '' })
  const lines = steps.flatMap(({ run }) => run?.split('\n') ?? [])
  expect(lines.filter((line) => line === install)).toHaveLength(3)
  const launchers = lines.flatMap((line) => /^(.*) (?:vitest|sandbox-bench) /.exec(line)?.[1] ?? [])
  expect(launchers).toEqual(Array(8).fill(exec))
  expect(JSON.stringify(steps).includes('pnpm')).toBe(exec === 'pnpm')
})

const inputsOf = async (action, files) => (await stepsFor(files)).find(({ uses }) => uses?.startsWith(action)).with

test("pnpm's action is given a version only if package.json has none", async () => {
  expect(await inputsOf('pnpm/', { 'pnpm-lock.yaml': '' })).toHaveProperty('version')
  expect(await inputsOf('pnpm/', { 'package.json': '{ "packageManager": "pnpm@12.0.0" }' })).toBeUndefined()
})

test("the workflow takes the project's Node, unless that is too old", async () => {
  const running = { 'node-version': Number.parseInt(process.versions.node, 10) }
  expect(await inputsOf('actions/setup-node', {})).toEqual(running)
  expect(await inputsOf('actions/setup-node', { '.nvmrc': 'v20.11.0\n' })).toEqual(running)
  expect(await inputsOf('actions/setup-node', { '.nvmrc': '22\n' })).toEqual({ 'node-version-file': '.nvmrc' })
})

test("a workspace's package takes the manager of its repository", async () => {
  const root = folder({ '.git/HEAD': '', 'yarn.lock': '', 'packages/a/package.json': '{}' })
  expect(await packageManagerOf(join(root, 'packages/a'))).toMatchObject({ name: 'yarn' })
})

test('a byte-order mark does not hide the pinned manager', async () => {
  const root = folder({ 'package.json': '\ufeff{ "packageManager": "bun@1.2.0" }', 'package-lock.json': '' })
  expect(await packageManagerOf(root)).toMatchObject({ name: 'bun', pinned: true })
})

test('the check of Node agrees with package.json', () => {
  expect(JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8')).engines.node).toBe(`>=${MINIMUM_NODE}`)
  expect(['8.17.0', '22.9.0', '22.19.0', '100.0.0'].map(isSupportedNode)).toEqual([false, false, true, true])
})
