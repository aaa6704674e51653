import { hash } from 'node:crypto'

const PACKAGES = 20
const FILES_PER_PACKAGE = 15
export const MODULES = 40

const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** Checks each vendored package against the lockfile, unpacks it into a store, and links it into node_modules. */
const INSTALL = `const fs = require('node:fs')
const { createHash } = require('node:crypto')
const sha256 = (data) => createHash('sha256').update(data).digest('hex')
const store = process.env.XDG_DATA_HOME + '/store'
fs.mkdirSync(store, { recursive: true })
for (const [name, integrity] of Object.entries(require('../lock.json'))) {
  const archive = fs.readFileSync('vendor/' + name + '.json')
  if (sha256(archive) !== integrity) throw new Error(name + ' does not match the lockfile')
  fs.mkdirSync('node_modules/' + name, { recursive: true })
  for (const [file, text] of Object.entries(JSON.parse(archive))) {
    const stored = store + '/' + sha256(text)
    if (!fs.existsSync(stored)) fs.writeFileSync(stored, text)
    fs.linkSync(stored, 'node_modules/' + name + '/' + file)
  }
}
`

const LINT = `const fs = require('node:fs')
const { Script } = require('node:vm')
const files = fs.readdirSync('src')
for (const file of files) {
  const text = fs.readFileSync('src/' + file, 'utf8')
  new Script(text, { filename: file })
  if (/\\bvar\\b|[^=!]==[^=]|[ \\t]$/m.test(text)) throw new Error(file + ' breaks a rule')
  for (const [, name] of text.matchAll(/require\\('(.+?)'\\)/g)) require.resolve(name, { paths: ['src'] })
}
console.log('Checked ' + files.length + ' files.')
`

const BUILD = `const fs = require('node:fs')
const path = require('node:path')
const ids = new Map()
const bodies = []
function add(file) {
  if (ids.has(file)) return ids.get(file)
  const id = ids.size
  ids.set(file, id)
  const link = (_, name) => 'load(' + add(require.resolve(name, { paths: [path.dirname(file)] })) + ')'
  bodies[id] = '(module) => {' + fs.readFileSync(file, 'utf8').replace(/require\\('(.+?)'\\)/g, link) + '}'
  return id
}
add(path.resolve('src/index.js'))
const bundle = 'const bodies = [' + bodies.join(',') + '], loaded = []\\n' +
  'function load(id) { if (!loaded[id]) bodies[id](loaded[id] = {}); return loaded[id].exports }\\n' +
  'module.exports = load(0)\\n'
fs.mkdirSync('dist', { recursive: true })
fs.writeFileSync('dist/index.js', bundle)
fs.writeFileSync('dist/index.js.gz', require('node:zlib').gzipSync(bundle, { level: 9 }))
`

const TEST = `const assert = require('node:assert')
const { test } = require('node:test')
const built = require('../dist/index.js')
require('../src/index.js').forEach((original, index) => {
  test('the bundle agrees with module ' + index, () => {
    for (let round = 0; round < 200; round++) {
      const input = Math.floor(Math.random() * 2 ** 31)
      assert.strictEqual(built[index](input), original(input))
    }
  })
})
`

const listOf = (names: string[]): string => `[${names.map((name) => `require('${name}')`).join(', ')}]`

function archive(index: number): string {
  const steps = range(FILES_PER_PACKAGE - 1)
  const step = (file: number): string =>
    `module.exports = (x) => Math.imul(x ^ (x >>> ${file + 1}), ${2 * index + 3})\n`
  return JSON.stringify({
    ...Object.fromEntries(steps.map((file) => [`step${file}.js`, step(file)])),
    'index.js': `const steps = ${listOf(steps.map((file) => `./step${file}.js`))}
module.exports = (x) => steps.reduce((value, step) => step(value), x + ${index})\n`,
  })
}

/** A small Node project, by path. Any change to it changes its commit, and so makes older figures incomparable. */
export function bundledFiles(): Record<string, string> {
  const packages = range(PACKAGES).map((index) => [`mix${index}`, archive(index)] as const)
  const source = (index: number): string =>
    `const mix = require('mix${index % PACKAGES}')\nmodule.exports = (x) => mix(x + ${index})\n`
  return {
    'package.json': '{ "name": "bundled", "private": true }\n',
    'lock.json': JSON.stringify(Object.fromEntries(packages.map(([name, text]) => [name, hash('sha256', text)]))),
    'scripts/install.js': INSTALL,
    'scripts/lint.js': LINT,
    'scripts/build.js': BUILD,
    'test/bundle.test.js': TEST,
    'src/index.js': `module.exports = ${listOf(range(MODULES).map((index) => `./module${index}.js`))}\n`,
    ...Object.fromEntries(range(MODULES).map((index) => [`src/module${index}.js`, source(index)])),
    ...Object.fromEntries(packages.map(([name, text]) => [`vendor/${name}.json`, text])),
  }
}
