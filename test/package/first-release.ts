/** A project written from the docs of the first release. It must keep running as it is, so add to it and change nothing. */
export const firstRelease = (commit) => ({
  'package.json': '{ "type": "module" }',
  '.env': 'export ACME_API_KEY = "key-of-acme" # note\n',
  'vitest.config.ts': `import { defineConfig } from 'vitest/config'
import { sandboxBench } from 'vitest-sandbox-bench/plugin'
import { boat, custom, local, runcloud } from 'vitest-sandbox-bench/providers'

export default defineConfig({
  plugins: [
    sandboxBench({
      providers: [
        local({ burst: 2 }),
        custom({ name: 'acme', module: './acme.ts', options: {}, optional: true }),
        boat({ optional: true }),
        runcloud({ optional: true }),
      ],
      suites: ['trials', 'lifecycle'],
      exclude: ['bench/trials/4-serve.bench.ts'],
      replicates: 2,
      minSuccessRate: 0.8,
      engine: 'direct',
      toolchain: 'image',
      wan: false,
      pipelines: ['bundled'],
      knownFailures: false,
      frontDoor: { minimum: 70, links: { acme: { site: 'https://acme.example' } } },
      gate: { threshold: 0.1, history: 5, allowUndecided: true, rules: [{ metric: 'trials.*', gate: false }] },
    }),
  ],
})`,
  'acme.ts': `import { spawnSync } from 'node:child_process'
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { defineProvider, httpError } from 'vitest-sandbox-bench/providers'

const home = (id: string) => \`\${import.meta.dirname}/boxes/\${id}\`

export default defineProvider({
  env: ['ACME_API_KEY'],
  traits: { sharesHost: true, withheld: { internet: 'it is a folder', downloads: 'it is a folder' } },
  connect: (_options, env) => ({
    async create({ name: id, labels }) {
      if (env.ACME_API_KEY !== 'key-of-acme') throw httpError(401, 'wrong key')
      mkdirSync(home(id), { recursive: true })
      writeFileSync(home(id) + '.json', JSON.stringify({ id, labels }))
      return { id }
    },
    async exec(id, command, { timeoutMs }) {
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { cwd: home(id), timeout: timeoutMs, encoding: 'utf8' })
      return { exitCode: status, stdout, stderr }
    },
    async destroy(id) {
      for (const path of [home(id), home(id) + '.json']) rmSync(path, { recursive: true, force: true })
    },
    state: async (id) => (existsSync(home(id)) ? 'live' : 'gone'),
    list: async (labels) =>
      globSync(home('*.json'))
        .map((path) => JSON.parse(readFileSync(path, 'utf8')))
        .filter((box) => Object.entries(labels).every(([name, value]) => box.labels[name] === value)),
  }),
})`,
  'bench/files.bench.ts': `import { expect, needs, runTests, test } from 'vitest-sandbox-bench'

test('reads a file', needs({ metrics: ['files.read'] }), ({ fleet, record, nonce }) =>
  fleet(async (sandbox) => {
    await sandbox.writeFile('page', nonce)
    expect(await record.time('files.read', () => sandbox.readText('page'))).toBe(nonce)
    const result = await sandbox.$\`cp page \${'a copy'}\`
    record('files.copy', result.durationMs, { unit: 'ms', better: 'lower' })
  }),
)

test('passes its own tests', async ({ sandbox }) => {
  const result = await runTests(sandbox, "printf 'TAP version 13\\\\nok 1 - adds\\\\n1..1\\\\n'")
  expect(result).toHavePassedTests({ atLeast: 1, including: ['adds'] })
})`,
  'bench/app.bench.ts': `import { pipeline } from 'vitest-sandbox-bench'

pipeline({
  name: 'app',
  url: 'app',
  commit: '${commit}',
  install: false,
  tools: [],
  freeDiskGiB: 0.1,
  replicates: 1,
  tasks: { lint: 'sh -n build.sh', check: { prep: 'sh build.sh', command: 'test -s built' } },
})`,
  'agent.ts': `import type { Agent } from 'vitest-sandbox-bench'

const agent: Agent = async ({ prompt, tools, turn, call, signal }) => {
  signal.throwIfAborted()
  turn({ inputTokens: prompt.length, outputTokens: tools.length })
  await call('run', { command: 'true' })
}

export default agent`,
  'analyse.ts': `import { readFileSync } from 'node:fs'
import { compare, costsOf, integrationTax, mergeRuns, precisionOf, rankMetrics, rankPipelines, runDocumentSchema } from 'vitest-sandbox-bench/analysis'

const run = runDocumentSchema.parse(JSON.parse(readFileSync('results/latest/run.json', 'utf8')))
for (const { model, standings } of integrationTax(run))
  for (const { rank, provider, tax, interval } of standings) console.log(model, rank, provider, tax, interval)
const functions = [compare, costsOf, mergeRuns, precisionOf].map((each) => typeof each)
console.log(JSON.stringify({ functions, metrics: rankMetrics(run), pipelines: rankPipelines(run) }))`,
})
