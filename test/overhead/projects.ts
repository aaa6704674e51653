import { execFile, execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const REPO = join(import.meta.dirname, '../..')
const scratch = mkdtempSync(join(tmpdir(), 'sandbox-bench-overhead-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

function processOptions({ cwd = scratch, env = {} } = {}) {
  const { PATH, HOME } = process.env
  const variables = { PATH, HOME, SANDBOX_BENCH_STATE_DIR: join(scratch, 'state'), ...env }
  return { cwd, env: variables, maxBuffer: 2 ** 28, encoding: 'utf8' }
}

export const node = (args, options) => execFileSync(process.execPath, args, processOptions(options))

/** Leaves this process free to serve the child. */
export const nodeAsync = async (args, options) =>
  (await promisify(execFile)(process.execPath, args, processOptions(options))).stdout

export function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Source text for an entry of the provider with fixed delays. */
export const fixed = (name, options = {}, quota = undefined) =>
  `p.custom(${JSON.stringify({ name, module: join(import.meta.dirname, 'provider.ts'), options, quota })})`

/** A user's project on the bundle. Without `providers` it has no plugin. `run` gives its wall time. */
export function project({ providers, options = {}, bench }) {
  const root = mkdtempSync(join(scratch, 'project-'))
  for (const folder of ['node_modules', 'bench']) mkdirSync(join(root, folder))
  symlinkSync(join(REPO, 'node_modules/vitest'), join(root, 'node_modules/vitest'))
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }')
  if (bench) writeFileSync(join(root, 'bench/a.bench.ts'), bench)
  const config = `const load = (path) => import(${JSON.stringify(`file://${REPO}/dist/`)} + path + '/index.js')
const [{ sandboxBench }, p] = await Promise.all([load('plugin'), load('providers')])
export default { plugins: [sandboxBench({ providers: [${providers}], ...${JSON.stringify({ suites: [], ...options })} })] }`
  writeFileSync(join(root, 'vitest.config.ts'), providers ? config : 'export default {}')
  const vitest = join(REPO, 'node_modules/vitest/vitest.mjs')
  function metric(id) {
    const { providers } = JSON.parse(readFileSync(join(root, 'results/latest/run.json'), 'utf8'))
    return providers[0].metrics.find((each) => each.id === id)
  }
  return {
    root,
    run: (args = [], env = {}) => timed(() => node([vitest, 'bench', '--run', ...args], { cwd: root, env })),
    runAsync: (args, env) => nodeAsync([vitest, 'bench', '--run', ...args], { cwd: root, env }),
    stats: (id) => metric(id).stats,
    samples: (id) => metric(id).sandboxes.flatMap(({ samples }) => samples),
  }
}
