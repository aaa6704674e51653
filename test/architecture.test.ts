import { globSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseSync } from 'rolldown/utils'
import { expect, test } from 'vitest'

/** From the bottom up. Each part may import only itself and the parts before it. */
const LAYERS = [
  'support',
  'analysis',
  'reporters',
  'providers',
  'rehearsal',
  'cleanup',
  'config',
  'run',
  'fixtures',
  'plugin',
  'cli',
  'suites',
  'index.ts',
  'bench',
]

/** These import nothing but support/, or are the suites' manifests, so any part may read them. */
const SHARED = /^(suites\/(all|manifest)|config\/profile|plugin\/vitest\/running-test)\.ts$/

const ENTRY_POINTS = /^((analysis|plugin|providers|reporters)\/)?index\.ts$/

/** The modules that analysis/ may import, as they do no I/O. */
const PURE = ['zod', 'jstat', 'node:util', 'node:crypto', 'node:path']

/** What loads for a user who has installed no SDK. */
const ENTRY = /^(\w+\/)?index\.ts$|^bench\/|^providers\/[\w-]+\/provider\.ts$/

const ROOT = new URL('..', import.meta.url)
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8')
const find = (pattern) => globSync(pattern, { cwd: ROOT, exclude: ['cli/templates/**'] })

const SDKS = Object.keys(JSON.parse(read('package.json')).peerDependenciesMeta)
const PROVIDERS = find('providers/*/provider.ts')
  .map((path) => path.split('/')[1])
  // The workspace is the harness's own, and is never measured.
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
      return request
        ? { ...resolve(request.value), isStatic: true, eager: !/^\w+ type\b/.test(text.slice(start, end)) }
        : []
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

const suiteOf = (path) => /^(?:suites|bench)\/([^/]+)\//.exec(path)?.[1]

function direction(files) {
  // A vendor's folder holds its stand-in, which is built on rehearsal/.
  const rank = (path) => LAYERS.indexOf(/^providers\/[^/]+\/stand-in\//.test(path) ? 'rehearsal' : layerOf(path))
  return importsWhere(
    files,
    (path, { file, isStatic }) =>
      file &&
      rank(file) > rank(path) &&
      !SHARED.test(file) &&
      !suiteOf(file) &&
      (isStatic || layerOf(file) !== 'providers'),
  )
}

/** Only suites/index.ts and the entry points import a suite, each on one line that goes with the suite. */
function suiteImports(files) {
  const isListing = (path) => path === 'suites/index.ts' || ENTRY_POINTS.test(path)
  return importsWhere(
    files,
    (path, { file }) => file && suiteOf(file) && suiteOf(file) !== suiteOf(path) && !isListing(path),
  )
}

/** Finds a suite's name, or the start of one of its metric ids, in the core. An importer may map another tool's ids to ours. */
function suiteNames(files) {
  const names = find('suites/*/manifest.ts').map(suiteOf)
  const literal = new RegExp(String.raw`['\`](${names.join('|')})(['\`]|\.[a-z])|/\^?(${names.join('|')})\\\.`, 'g')
  return [...files]
    .filter(([path]) => !suiteOf(path) && !/^(providers|analysis\/import|fixtures\/(toolchain|summaries))\//.test(path))
    .flatMap(([path, { text }]) => [...text.matchAll(literal)].map(([found]) => `${path} names ${found}`))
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
    return (files.get(path)?.imports ?? []).flatMap(({ file, isStatic }) =>
      file && isStatic ? visit(file, [...trail, path]) : [],
    )
  }
  return [...files.keys()].flatMap((path) => visit(path, []))
}

/** An SDK belongs to the provider that lists it in `packages`. Those that none lists are for the agent's model. */
function sdkHomes(files) {
  const homeOf = (sdk) => {
    const listing = new RegExp(`[ ']${sdk}'?: '`)
    const owner = PROVIDERS.find((name) => listing.test(files.get(`providers/${name}/provider.ts`).text))
    return owner ? `providers/${owner}/` : 'suites/agent/'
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

/** A stand-in runs its commands on `local`. Elsewhere, finds a string or a pattern that is a provider's name or a variant's, and an import from a provider's folder. */
function vendorNames(files) {
  const outside = [...files].filter(([path]) => !['providers', 'rehearsal'].includes(layerOf(path)))
  const literal = new RegExp(String.raw`(?<![\w.])(['"/])\^?(${PROVIDERS.join('|')})(-(vm|gvisor)?)?\$?\1`, 'g')
  return [
    ...outside.flatMap(([path, { text }]) => [...text.matchAll(literal)].map(([found]) => `${path} names ${found}`)),
    ...importsWhere(outside, (_, { file }) => PROVIDERS.some((name) => file?.startsWith(`providers/${name}/`))),
  ]
}

const paths = find(LAYERS.map((layer) => (layer.endsWith('.ts') ? layer : `${layer}/**/*.ts`)))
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
    rule: 'nothing else imports a suite',
    check: suiteImports,
    breach: {
      'reporters/a.ts': "import type { Scan } from '../suites/front-door/document.ts'",
      'suites/agent/a.ts': "await import('../trials/needs.ts')",
      'suites/agent/b.ts': "import './a.ts'",
    },
    found: ['reporters/a.ts imports suites/front-door/document.ts', 'suites/agent/a.ts imports suites/trials/needs.ts'],
  },
  {
    rule: 'the core names no suite',
    check: suiteNames,
    breach: { 'run/a.ts': "if (suite === 'agent' || id === 'pts.git' || /^lifecycle\\./.test(id)) skip()" },
    found: ["run/a.ts names 'agent'", "run/a.ts names 'pts.g", 'run/a.ts names /^lifecycle\\.'],
  },
  {
    rule: 'analysis imports nothing that does I/O',
    check: purity,
    breach: { 'analysis/a.ts': "import { readFile } from 'node:fs/promises'" },
    found: ['analysis/a.ts imports node:fs'],
  },
  {
    rule: 'no files import each other in a cycle, even for types',
    check: cycles,
    breach: {
      'cli/a.ts': "import type { B } from './b.ts'\nimport './c.ts'",
      'cli/b.ts': "export { a } from './a.ts'",
      'cli/c.ts': "await import('./a.ts')",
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
