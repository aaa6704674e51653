import { globSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseSync } from 'rolldown/utils'
import { expect, test } from 'vitest'

/** What each part of the source may import, besides itself. */
const LAYERS = {
  support: [],
  analysis: [],
  reporters: ['analysis'],
  providers: ['analysis'],
  ledger: ['analysis', 'providers'],
  fixtures: ['analysis', 'providers', 'ledger'],
  workloads: ['analysis', 'providers', 'ledger', 'fixtures'],
  'index.ts': ['providers', 'fixtures', 'workloads'],
  bench: ['analysis', 'providers', 'fixtures', 'workloads', 'index.ts'],
  plugin: ['analysis', 'providers', 'ledger', 'fixtures', 'reporters'],
  cli: ['analysis', 'providers', 'ledger', 'workloads', 'reporters', 'plugin'],
}

/** The modules that analysis/ may import, as they do no I/O. */
const PURE = ['zod', 'jstat', 'fast-xml-parser', 'csv-parse', 'node:util', 'node:crypto']

/** What loads for a user who has installed no SDK. */
const ENTRY = /^(\w+\/)?index\.ts$|^bench\/|^providers\/[\w-]+\/provider\.ts$/

const ROOT = new URL('..', import.meta.url)
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8')
const find = (pattern) => globSync(pattern, { cwd: ROOT, exclude: ['cli/templates/**'] })

const SDKS = Object.keys(JSON.parse(read('package.json')).peerDependenciesMeta)
const PROVIDERS = find('providers/*/provider.ts')
  .map((path) => path.split('/')[1])
  // The agent's workspace is the harness's own, and is never measured.
  .filter((name) => name !== 'workspace')

/** A file's text and imports. An import is `eager` if loading the file loads it. */
function parse(path, text) {
  const { module, errors } = parseSync(path, text)
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`)
  const resolve = (name) =>
    name.startsWith('.') ? { file: posix.join(posix.dirname(path), name) } : { name: /^(@[^/]+\/)?[^/]+/.exec(name)[0] }
  // Only `import type` is erased: `import { type T }` still loads the module.
  const statics = [...module.staticImports, ...module.staticExports].flatMap(
    ({ start, end, moduleRequest, entries }) => {
      const request = moduleRequest ?? entries.find((entry) => entry.moduleRequest)?.moduleRequest
      return request ? { ...resolve(request.value), eager: !/^\w+ type\b/.test(text.slice(start, end)) } : []
    },
  )
  const dynamics = module.dynamicImports.flatMap(({ moduleRequest: { start, end } }) =>
    text[start] === "'" ? resolve(text.slice(start + 1, end - 1)) : [],
  )
  return [path, { text, imports: [...statics, ...dynamics] }]
}

const layerOf = (path) => path.split('/')[0]
const eagerImports = (files, path) => files.get(path)?.imports.filter(({ eager }) => eager) ?? []

function importsWhere(files, isWrong) {
  return [...files].flatMap(([path, { imports }]) =>
    imports.filter((each) => isWrong(path, each)).map(({ file, name }) => `${path} imports ${file ?? name}`),
  )
}

function direction(files) {
  return importsWhere(
    files,
    (path, { file }) => file && !['support', layerOf(path), ...LAYERS[layerOf(path)]].includes(layerOf(file)),
  )
}

function purity(files) {
  return importsWhere(files, (path, { name }) => name && layerOf(path) === 'analysis' && !PURE.includes(name))
}

function cycles(files) {
  const done = new Set()
  const visit = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' > ')]
    if (done.has(path)) return []
    done.add(path)
    return eagerImports(files, path).flatMap(({ file }) => (file ? visit(file, [...trail, path]) : []))
  }
  return [...files.keys()].flatMap((path) => visit(path, []))
}

/** An SDK belongs to the provider that lists it in `packages`. Those that none lists are for the agent's model. */
function sdkHomes(files) {
  const homeOf = (sdk) => {
    const listing = new RegExp(`[ ']${sdk}'?: '`)
    const owner = PROVIDERS.find((name) => listing.test(files.get(`providers/${name}/provider.ts`).text))
    return owner ? `providers/${owner}/` : 'workloads/agent/'
  }
  return importsWhere(files, (path, { name }) => SDKS.includes(name) && !path.startsWith(homeOf(name)))
}

function lazySdks(files) {
  return [...files.keys()]
    .filter((path) => ENTRY.test(path))
    .flatMap((entry) => {
      const loaded = new Set([entry])
      for (const path of loaded) for (const { file, name } of eagerImports(files, path)) loaded.add(file ?? name)
      return SDKS.filter((sdk) => loaded.has(sdk)).map((sdk) => `${entry} loads ${sdk}`)
    })
}

/** Finds a string or a pattern that is a provider's name or a variant's, and an import from a provider's folder. */
function vendorNames(files) {
  const outside = [...files].filter(([path]) => layerOf(path) !== 'providers')
  const literal = new RegExp(String.raw`(?<![\w.])(['"/])\^?(${PROVIDERS.join('|')})(-(vm|gvisor)?)?\$?\1`, 'g')
  return [
    ...outside.flatMap(([path, { text }]) => [...text.matchAll(literal)].map(([found]) => `${path} names ${found}`)),
    ...importsWhere(outside, (_, { file }) => PROVIDERS.some((name) => file?.startsWith(`providers/${name}/`))),
  ]
}

const paths = find(Object.keys(LAYERS).map((layer) => (layer.endsWith('.ts') ? layer : `${layer}/**/*.ts`)))
const source = new Map(paths.map((path) => parse(path, read(path))))

const RULES = [
  {
    rule: 'imports point down the layers',
    check: direction,
    breach: {
      'providers/a.ts': "import type { Sandbox } from '../fixtures/sandbox/sandbox.ts'",
      'analysis/a.ts': "export * from '../reporters/csv.ts'",
      'fixtures/a.ts': "await import('../plugin/reporter.ts')",
    },
    found: [
      'providers/a.ts imports fixtures/sandbox/sandbox.ts',
      'analysis/a.ts imports reporters/csv.ts',
      'fixtures/a.ts imports plugin/reporter.ts',
    ],
  },
  {
    rule: 'analysis imports nothing that does I/O',
    check: purity,
    breach: { 'analysis/a.ts': "import { readFile } from 'node:fs/promises'" },
    found: ['analysis/a.ts imports node:fs'],
  },
  {
    rule: 'no files load each other in a cycle',
    check: cycles,
    breach: {
      'cli/a.ts': "import { type B } from './b.ts'\nimport './c.ts'",
      'cli/b.ts': "export { a } from './a.ts'",
      'cli/c.ts': "import type { A } from './a.ts'",
    },
    found: ['cli/a.ts > cli/b.ts > cli/a.ts'],
  },
  {
    rule: 'an SDK is imported only in its own folder',
    check: sdkHomes,
    breach: { 'providers/boat/a.ts': "import 'modal'", 'cli/a.ts': "await import('@vercel/sandbox/proxy')" },
    found: ['providers/boat/a.ts imports modal', 'cli/a.ts imports @vercel/sandbox'],
  },
  {
    rule: 'no entry point or provider.ts loads an SDK',
    check: lazySdks,
    breach: { 'providers/acme/provider.ts': "import './a.ts'", 'providers/acme/a.ts': "import 'modal'" },
    found: ['providers/acme/provider.ts loads modal'],
  },
  {
    rule: 'nothing outside providers/ names a provider',
    check: vendorNames,
    breach: {
      'bench/a.ts': "if (name === 'daytona-vm' || /^e2b/.test(name)) skip()",
      'cli/a.ts': "import '../providers/boat/api.ts'",
    },
    found: ["bench/a.ts names 'daytona-vm'", 'bench/a.ts names /^e2b/', 'cli/a.ts imports providers/boat/api.ts'],
  },
]

test.for(RULES)('$rule', ({ check }) => {
  expect(check(source)).toEqual([])
})

test.for(RULES)('a breach is found: $rule', ({ check, breach, found }) => {
  const added = Object.entries(breach).map(([path, text]) => parse(path, text))
  const known = check(source)
  expect(check(new Map([...source, ...added])).filter((each) => !known.includes(each))).toEqual(found)
})
