import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { folder } from '../../support/pipeline.ts'
import { REPO, startNode } from '../../support/project.ts'
import { tarball } from './support.ts'

/** Returns the archive's path in the registry, and its integrity. */
function publish({ url, files }, manifest, archive) {
  const { name, version } = manifest
  const path = `${name}/-/${name.split('/').at(-1)}-${version}.tgz`
  const integrity = `sha512-${hash('sha512', archive, 'base64')}`
  const versions = { [version]: { ...manifest, dist: { tarball: `${url}/${path}`, integrity } } }
  const time = { [version]: '2020-01-01T00:00:00.000Z' }
  files.set(path, archive).set(name, JSON.stringify({ name, 'dist-tags': { latest: version }, versions, time }))
  return { path, integrity }
}

/** Publishes one of this repository's own dependencies, and returns its version. */
function publishInstalled(registry, name) {
  const cwd = realpathSync(join(REPO, 'node_modules', name))
  const manifest = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'))
  const args = ['-I', 'gzip -1', '-cf', '-', '--exclude=./node_modules', '--transform=s,^\\.,package,', '.']
  publish(registry, manifest, execFileSync('tar', args, { cwd, maxBuffer: 2 ** 30 }))
  return manifest.version
}

const dependencies = { adder: '1.0.0' }

/** A project that depends on `adder`. `locked` gives the rest of its files. */
function app(registry, locked, { runner = 'node:test', ...manifest } = {}) {
  const adder = { name: 'adder', version: '1.0.0' }
  const sources = { 'package/package.json': JSON.stringify(adder), 'package/index.js': 'exports.add = (a, b) => a + b' }
  const published = publish(registry, adder, tarball(sources))
  return {
    archive: published.path,
    files: {
      'package.json': JSON.stringify({ name: 'app', scripts: { test: 'node add.test.js' }, dependencies, ...manifest }),
      'add.test.js': `const { test } = require('${runner}')
test('adds', () => require('node:assert').equal(require('adder').add(2, 3), Number(process.env.SUM ?? 5)))`,
      ...locked(published),
    },
  }
}

export const npm = (registry) =>
  app(registry, ({ path, integrity }) => ({
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: {
        '': { name: 'app', dependencies },
        'node_modules/adder': { version: '1.0.0', resolved: `https://registry.npmjs.org/${path}`, integrity },
      },
    }),
  }))

export function yarn1(registry) {
  const packageManager = `yarn@${publishInstalled(registry, 'yarn-classic')}`
  const lock = ({ path, integrity }) => `# yarn lockfile v1

adder@1.0.0:
  version "1.0.0"
  resolved "https://registry.yarnpkg.com/${path}"
  integrity ${integrity}
`
  return app(registry, (published) => ({ 'yarn.lock': lock(published) }), { packageManager })
}

/** Its lockfile is written by Yarn itself, as it holds a checksum of Yarn's own archive. */
export async function yarn4(registry) {
  const packageManager = `yarn@${publishInstalled(registry, '@yarnpkg/cli-dist')}`
  const { archive, files } = app(registry, () => ({ 'yarn.lock': '' }), { packageManager })
  const cwd = folder(files)
  const env = {
    HOME: folder({}),
    YARN_NPM_REGISTRY_SERVER: registry.url,
    YARN_UNSAFE_HTTP_WHITELIST: '127.0.0.1',
    YARN_ENABLE_TELEMETRY: '0',
  }
  const { code, output } = await startNode([join(REPO, 'node_modules/@yarnpkg/cli-dist/bin/yarn.js')], { cwd, env })
    .done
  expect(code, output).toBe(0)
  registry.log.length = 0
  return { archive, files: { ...files, 'yarn.lock': readFileSync(join(cwd, 'yarn.lock')) } }
}

export function bun(registry) {
  const lock = ({ path, integrity }) => ({
    lockfileVersion: 1,
    workspaces: { '': { name: 'app', dependencies } },
    packages: { adder: ['adder@1.0.0', `https://registry.yarnpkg.com/${path}`, {}, integrity] },
  })
  return app(registry, (published) => ({ 'bun.lock': JSON.stringify(lock(published)) }), { runner: 'bun:test' })
}
