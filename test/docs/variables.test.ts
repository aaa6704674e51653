import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { REPO } from '../support/project.ts'

const read = (path) => readFileSync(join(REPO, path), 'utf8')

test('.env.example lists every variable that the code reads', () => {
  const source = globSync('{cli,bench,cleanup,config,fixtures,providers,rehearsal,run,suites,support}/**/*.ts', {
    cwd: REPO,
  })
    .map(read)
    .join('\n')
  const used = [
    ...[...source.matchAll(/fromVariable\('(\w+)'/g)].map(([, name]) => `SANDBOX_BENCH_${name}`),
    ...[
      ...source.matchAll(
        /\benv\.((?:SANDBOX_BENCH|E2B|DAYTONA|VERCEL|MODAL|DOCKER|BOAT|BL|NOVITA|RUNLOOP|NSC|RUN_CLOUD|MSB|AWS)_\w+)/g,
      ),
    ].map(([, name]) => name),
  ]
  expect(used.length).toBeGreaterThan(15)
  expect([...new Set(used)].filter((name) => !read('.env.example').includes(`${name}=`))).toEqual([])
})
