import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { $ } from 'zx/core'
import { sh } from '../../support/quoting.ts'
import { HOST_ENV } from '../local/host.ts'

type Manifest = Partial<Record<'dependencies' | 'optionalDependencies' | 'peerDependencies', Record<string, string>>>

function locate(name: string, from: string): string | undefined {
  try {
    const manifest = findPackageJSON(name, from)
    return manifest && realpathSync(dirname(manifest))
  } catch {
    return undefined
  }
}

function dependenciesOf(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
  return Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies })
}

/**
 * Fills a node_modules folder with the installed packages and all that they depend on, and nothing else of the
 * project's, which also holds the verifier. Files are hard links where the file system allows.
 */
export async function stagePackages(names: string[], from: string, target: string): Promise<void> {
  const copies = new Map<string, string>()
  const links = new Map<string, string>()

  function add(name: string, importer: string, beside: string): void {
    const source = locate(name, importer)
    if (!source) return
    const known = copies.get(source)
    const home = join(target, '.store', String(copies.size), 'node_modules')
    const copy = known ?? join(home, name)
    copies.set(source, copy)
    for (const path of [join(beside, name), join(target, name)]) if (!links.has(path)) links.set(path, copy)
    if (known) return
    for (const next of dependenciesOf(source)) if (next !== name) add(next, join(source, 'package.json'), home)
  }

  for (const name of names) add(name, from, target)
  mkdirSync(target, { recursive: true })
  for (const path of [...links.keys(), ...copies.values()]) mkdirSync(dirname(path), { recursive: true })
  for (const [path, copy] of links) symlinkSync(relative(dirname(path), copy), path)
  const script = [...copies].map(([source, copy]) => sh`copy ${source} ${copy}`)
  const input =
    ['set -e', 'copy() { cp -RlT "$1" "$2" 2>/dev/null || { rm -rf "$2"; cp -RT "$1" "$2"; }; }', ...script].join(
      '\n',
    ) + sh`\nfind ${target} -type d ! -perm -005 -exec chmod a+rx {} +`
  await $({ shell: '/bin/sh', prefix: '', cwd: '/', env: HOST_ENV, input, quiet: true })`/bin/sh`
}
