import { expect, test } from 'vitest'
import { networkVariables } from '../../../fixtures/network/variables.ts'
import { programsOf } from '../../../suites/pipelines/calls.ts'
import { listTasks } from '../../../suites/pipelines/definition.ts'
import { setupsFor, toolsFor } from '../../../suites/pipelines/ecosystems/index.ts'
import { whyWrongNode } from '../../../suites/pipelines/ecosystems/node-version.ts'

/** `files` has names, and objects of texts by name. */
const checkoutOf = (files) =>
  new Map(files.flatMap((file) => (typeof file === 'string' ? [[file, '']] : Object.entries(file))))

function choose(files, commands, rest = {}) {
  const plan = { tasks: listTasks({ ...[commands].flat() }), ...rest }
  const setups = setupsFor(checkoutOf(files), plan)
  const install = setups.flatMap((setup) => setup.install ?? []).join(' && ')
  return [install, toolsFor(setups, plan).slice(0, -1).join(' ')]
}

const pyproject = (text) => ({ 'pyproject.toml': text })
const PACKAGE = '[build-system]\n[project]\nname = "a"\n'
const NPM = ['package.json', 'package-lock.json']
const PNPM = 'pnpm install --frozen-lockfile'

test.each([
  [[], 'make', '', 'node'],
  [['go.mod'], 'make test', 'go mod download', 'go'],
  [['go.mod', 'vendor/modules.txt'], 'go test ./...', '', 'go'],
  [['Cargo.toml'], 'cargo test', 'cargo fetch', 'cargo cc'],
  [['bun.lockb'], 'make', 'bun install --frozen-lockfile', 'bun'],
  [['bun.lock', 'yarn.lock'], 'bun test', 'bun install --frozen-lockfile', 'bun'],
  [[...NPM, 'pnpm-lock.yaml'], 'npm test', PNPM, 'node'],
  [[...NPM, 'pnpm-lock.yaml', { 'package.json': '{"packageManager":"npm@11.0.0"}' }], 'make', 'npm ci', 'node'],
  [[...NPM, { 'package.json': '{ broken' }], 'npm test', 'npm ci', 'node'],
  [[...NPM, 'go.mod', 'requirements.txt'], ['make', 'npm run lint go'], 'npm ci', 'node'],
  [NPM, ['npm test', 'python3 check.py'], 'npm ci', 'node'],
  [[...NPM, 'go.mod'], 'go test ./...', 'go mod download', 'go'],
  [[...NPM, 'go.mod'], ['npm test', 'cd api && go test ./...'], 'npm ci && go mod download', 'node go'],
  [['Cargo.toml', 'pyproject.toml', 'uv.lock'], 'make', 'cargo fetch && uv sync --frozen', 'cargo cc python3 uv'],
  [['pyproject.toml', 'uv.lock', 'poetry.lock', 'requirements.txt'], 'pytest', 'uv sync --frozen', 'python3 uv'],
  [['pyproject.toml', 'uv.lock', 'poetry.lock'], 'poetry run pytest', 'poetry install', 'python3 poetry'],
  [[pyproject(PACKAGE)], 'uv run pytest', 'uv sync', 'python3 uv'],
  [[pyproject('[tool.ruff]')], 'pytest', '', 'python3 pytest'],
  [[pyproject(PACKAGE)], 'python -m pytest', 'pip install -e . pytest', 'python3 venv'],
  [
    [pyproject(`${PACKAGE}optional-dependencies = { docs = ["sphinx"], test = ["pytest>=8"], types = ["mypy"] }`)],
    ['pytest', 'mypy .'],
    "pip install -e '.[test,types]'",
    'python3 venv',
  ],
  [
    [
      pyproject(
        '[project]\ndependencies = ["a>1; os_name == \'posix\'"]\n[dependency-groups]\ndev = [{ include-group = "dev" }, { include-group = "b" }]\nb = ["pytest"]',
      ),
    ],
    'pytest',
    String.raw`pip install 'a>1; os_name == '\''posix'\''' pytest`,
    'python3 venv',
  ],
  [
    ['requirements.txt', { 'requirements-dev.txt': 'a\npytest==8\n' }],
    'pytest',
    'pip install -r requirements.txt -r requirements-dev.txt',
    'python3 venv',
  ],
  [
    [pyproject('[tool.poetry.group.test]\noptional = true\ndependencies = { pytest = "*" }')],
    'pytest',
    'poetry install --with test',
    'python3 poetry',
  ],
])('%j with %j installs by %j', (files, commands, install, tools) => {
  expect(choose(files, commands)).toEqual([install, tools])
})

test("a pipeline's own tools replace Node, and its own install brings the tools that it calls", () => {
  expect(choose(NPM, 'make', { tools: ['make'] })[1]).toBe('make')
  expect(choose(['go.mod'], 'make', { tools: ['make'] })[1]).toBe('make go')
  expect(choose([...NPM, 'go.mod'], 'make', { tools: ['node', 'go'] })[0]).toBe('npm ci && go mod download')
  expect(choose(NPM, 'npm test', { install: 'npm ci && cd api && uv sync' })[1]).toBe('node python3 uv')
})

test("an install in another language leaves tasks the image's Python", () => {
  const files = [...NPM, pyproject(PACKAGE)]
  expect(choose(files, 'pytest', { install: 'npm ci' })).toEqual(['npm ci', 'node python3 pytest'])
  expect(choose([pyproject(PACKAGE)], 'pytest', { install: 'make deps' })).toEqual(['make deps', 'python3 venv'])
})

test('only a word that starts a command is a program', () => {
  const line = `cd a && A="x; go" timeout 60 .venv/bin/pytest -k 'a|cargo' 2>&1 | tee log; pnpm --filter go test`
  expect(programsOf(line)).toEqual(['pytest', 'pnpm'])
})

const manifest = (fields) => ({ 'package.json': JSON.stringify(fields) })
const runtime = (fields) => manifest({ devEngines: { runtime: { name: 'node', version: '^22', ...fields } } })

test.each([
  [
    [manifest({ engines: { node: '>=22.12' } })],
    {},
    /Node 20\.1\.0, but .*engines.node needs >=22\.12.*'pinned'.*22\.22\.3/,
  ],
  [[manifest({ engines: { node: '>=24' } }), { '.nvmrc': 'v24\n' }], {}, /\.nvmrc names v24\. Set `image`/],
  [[runtime({})], {}, /devEngines.runtime needs \^22/],
  [[], { pnpm: '11.2.0', lenient: true }, /pnpm 11\.2\.0 needs >=22\.13\..*'pinned'/],
])('Node 20 is refused for %j %j', (files, options, message) => {
  expect(whyWrongNode('20.1.0', checkoutOf(files), options)).toMatch(message)
})

test.each([
  [[manifest({ engines: { node: '^18 || >=20' } }), { '.nvmrc': '24' }, { '.node-version': '22' }], { pnpm: '10.1.0' }],
  [[manifest({ engines: { node: 'the latest' } })], {}],
  [[manifest({ engines: ['node >=22'] })], {}],
  [[manifest({ engines: { node: '24' } })], { lenient: true }],
  [[manifest({ engines: { node: '24' } }), { '.npmrc': 'use-node-version=24.0.0' }], {}],
  [[runtime({ onFail: 'warn' })], {}],
  [[runtime({ onFail: 'download' })], {}],
])('Node 20 will do for %j %j', (files, options) => {
  expect(whyWrongNode('20.1.0', checkoutOf(files), options)).toBeUndefined()
})

test.each([
  [undefined, 'http://proxy.test'],
  ['https://npm.elsewhere.test', 'http://proxy.test'],
  ['https://npm.acme.test', undefined],
  ['http://127.0.0.1:4873', undefined],
])('with the npm mirror %s, the proxy of Yarn 2 and later is %s', (npm, expected) => {
  const network = { mirrors: npm ? { npm } : {}, proxy: 'http://proxy.test', noProxy: ['.acme.test'] }
  expect(networkVariables(network, '').YARN_HTTPS_PROXY).toBe(expected)
})
