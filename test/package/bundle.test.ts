import { globSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { parseSync } from 'rolldown/utils'
import { expect, test } from 'vitest'
import { REPO, scratch, startNode } from '../support/project.ts'

const read = (path) => readFileSync(join(REPO, path), 'utf8')
const { dependencies, peerDependencies } = JSON.parse(read('package.json'))
const code = () => globSync('dist/**/*.js', { cwd: REPO }).map((path) => [path, read(path)])

test.for(['plugin', 'providers'])('a project without "type": "module" can require the %s entry', async (entry) => {
  const script = 'console.log(Object.keys(require(process.argv[1])).join())'
  const { output } = await startNode(['-e', script, join(REPO, 'dist', entry, 'index.js')], { cwd: scratch() }).done
  expect(output.trim().split(',')).toContain({ plugin: 'sandboxBench', providers: 'local' }[entry])
})

test('the bundle imports only what is installed with it', () => {
  const imported = code().flatMap(([path, text]) => {
    const { staticImports, dynamicImports } = parseSync(path, text).module
    return [
      ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
      ...dynamicImports.flatMap(
        ({ moduleRequest: { start, end } }) => /^"(.+)"$/.exec(text.slice(start, end))?.[1] ?? [],
      ),
      ...[...text.matchAll(/(?:__require\(\)\)?|createRequire\(import\.meta\.url\))\("([^"]+)"\)/g)].map(
        ([, name]) => name,
      ),
    ]
  })
  const packages = imported
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0])
  expect([...new Set(packages)].filter((name) => !(name in peerDependencies)).sort()).toEqual(Object.keys(dependencies))
})

test('every bundled package has its notice', () => {
  const origins = code().flatMap(([, text]) => [...text.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)])
  const bundled = new Set(origins.map(([, name]) => name))
  const noticed = read('dist/BUNDLED-LICENCES.txt')
    .split('\n\n---\n\n')
    .map((notice) => notice.split(' ')[0])
  expect(bundled).toContain('undici')
  expect(noticed).toEqual(expect.arrayContaining([...bundled, '@observablehq/plot', 'd3-scale']))
})
