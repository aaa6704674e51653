import { spawn } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { expect, onTestFinished } from 'vitest'
import { describeMetric, runDocumentSchema } from '../../analysis/index.ts'
import { suiteOfMetric } from '../../suites/all.ts'

export const REPO = join(import.meta.dirname, '../..')

export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-bench-test-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
  return dir
}

/** A bench file with one test. */
export const benchFile = (body, { name = 'works', needs = '{}', fixtures = 'sandbox, record' } = {}) =>
  `import { expect, MILLISECONDS, needs, test } from 'vitest-sandbox-bench'
test(${JSON.stringify(name)}, needs(${needs}), async ({ ${fixtures} }) => {\n${body}\n})\n`

export const SIMPLE = benchFile(`record('simple.echo', (await sandbox.prove()).durationMs, MILLISECONDS)`)

export function parseJunit(text) {
  expect(XMLValidator.validate(text)).toBe(true)
  const isArray = (name) => ['testsuite', 'testcase', 'property'].includes(name)
  const root = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(text).testsuites
  return { root, cases: (root.testsuite ?? []).flatMap((suite) => suite.testcase ?? []) }
}

/** Only what a child needs, so that no key or setting of the developer's reaches it. */
function cleanEnv(extra) {
  const { PATH, HOME, TMPDIR, SANDBOX_BENCH_TEST_TRESPASSES } = process.env
  const NODE_OPTIONS = `--import=${pathToFileURL(join(import.meta.dirname, 'guard.ts'))}`
  return {
    PATH,
    HOME,
    TMPDIR,
    NO_COLOR: '1',
    NODE_COMPILE_CACHE: join(REPO, 'node_modules/.cache/node'),
    NODE_OPTIONS,
    SANDBOX_BENCH_TEST_TRESPASSES,
    ...extra,
  }
}

/** Starts Node in its own process group, optionally `through` a wrapper such as `unshare`. */
export function startNode(args, { cwd, env = {}, through = [] }) {
  const [program, ...rest] = [...through, process.execPath, ...args]
  const child = spawn(program, rest, {
    cwd,
    env: cleanEnv({ SANDBOX_BENCH_STATE_DIR: join(cwd, 'state'), ...env }),
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const seen = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (seen[stream] += text))
  const done = new Promise((resolve) =>
    child.on('close', (code) => resolve({ code, ...seen, output: seen.stdout + seen.stderr })),
  )
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
  })
  return { child, done, seen }
}

/**
 * A user's project in a temporary folder, on which tests run the real Vitest.
 * `providers` is source text, in which `fake(name, options, entry)` is the misbehaving provider.
 * It runs the bundle in dist/, or with `source` the TypeScript, as this repository's own config does.
 */
export function project({
  providers = `fake('a')`,
  options = {},
  test = {},
  files = {},
  through,
  source = false,
} = {}) {
  const [code, extension] = source ? [REPO, '.ts'] : [join(REPO, 'dist'), '.js']
  const root = scratch()
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(join(REPO, 'node_modules/vitest'), join(root, 'node_modules/vitest'))
  // Shared, so that the fake provider is compiled once.
  mkdirSync(join(REPO, 'node_modules/.cache/jiti'), { recursive: true })
  symlinkSync(join(REPO, 'node_modules/.cache'), join(root, 'node_modules/.cache'))
  write('package.json', '{ "type": "module" }')
  // Imported by URL, so that Node runs it and Vite does not bundle it into the config.
  write(
    'vitest.config.ts',
    `const load = (path) => import(${JSON.stringify(`file://${code}/`)} + path)
const { sandboxBench } = await load('plugin/index${extension}')
const providers = await load('providers/index${extension}')
const { custom, local } = providers
const fake = (name, options = {}, entry = {}) => custom({
  name, module: ${JSON.stringify(join(import.meta.dirname, 'fake-provider.ts'))},
  options: { dir: ${JSON.stringify(`${root}/fake/`)} + name, ...options }, ...entry,
})
export default {
  plugins: [sandboxBench({ providers: [${providers}], ...${JSON.stringify({ suites: [], ...options })} })],
  test: ${JSON.stringify(test)},
}`,
  )
  for (const [path, content] of Object.entries(files)) write(path, content)

  const read = (path) => readFileSync(join(root, path), 'utf8')
  const start = (args, env) =>
    startNode([join(REPO, 'node_modules/vitest/vitest.mjs'), ...args], { cwd: root, env, through })

  /** Reads the latest reports, and checks that they are valid and agree with the exit code. */
  function reports(code) {
    if (!existsSync(join(root, 'results/latest/run.json'))) return {}
    const run = JSON.parse(read('results/latest/run.json'))
    runDocumentSchema.parse(run)
    const builtIn = run.providers.flatMap(({ metrics }) => metrics).filter(({ id }) => suiteOfMetric(id))
    expect(
      builtIn.filter((each) => !describeMetric(each).meaning).map(({ id }) => id),
      'not in the catalogue',
    ).toEqual([])
    const junit = parseJunit(read('results/latest/junit.xml'))
    expect({ json: run.passed, xml: junit.root.failures === '0' }).toEqual({ json: code === 0, xml: code === 0 })
    const provider = (id = run.providers[0].id) => run.providers.find((each) => each.id === id)
    const metric = (id, name) => provider(name).metrics.find((each) => each.id === id)
    return { run, junit, provider, metric }
  }

  return {
    root,
    write,
    read,
    start,
    reports,
    cli: (args, env) => startNode([join(code, `cli/index${extension}`), ...args], { cwd: root, env, through }).done,
    async bench(args = [], env = {}) {
      const result = await start(['bench', ...args], env).done
      return { ...result, ...reports(result.code) }
    },
    /** The fake provider's own records. */
    live: (name = 'a') =>
      existsSync(join(root, 'fake', name, 'live')) ? readdirSync(join(root, 'fake', name, 'live')) : [],
    events(name = 'a') {
      if (!existsSync(join(root, 'fake', name, 'log'))) return []
      return read(`fake/${name}/log`)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    },
  }
}
