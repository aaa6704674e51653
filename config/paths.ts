import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { SUITES } from '../suites/all.ts'
import type { Suite } from '../suites/manifest.ts'
import { CODE_ROOT, EXTENSION, ownModule } from '../support/code-root.ts'

export const PACKAGE_ROOT = EXTENSION === '.ts' ? CODE_ROOT : dirname(CODE_ROOT)

export function suiteDir(suite: string): string {
  return join(CODE_ROOT, 'bench', suite)
}

/** The suite that a built-in file belongs to, and the file's name in it, such as `fio`. */
export function builtInAt(file: string): { suite: Suite; name: string } | undefined {
  const suite = SUITES.find(({ name }) => file.startsWith(suiteDir(name) + sep))
  return suite && { suite, name: basename(file).replace(/\.bench\.\w+$/, '') }
}

/** A file's name in reports. A built-in one has the same name wherever the package is installed. */
export function reportedPath(file: string, root: string): string {
  const own = builtInAt(file) || file === ownModule('plugin/not-ready')
  return (own ? relative(CODE_ROOT, file).replace(/\.js$/, '.ts') : relative(root, file)).replaceAll(sep, '/')
}

/** Vite names every file by its real path. */
export const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : path)

/** A glob in `folder`, as seen from `base`. Either may be behind a link, or have a name such as `[x]`. */
export function globFrom(base: string, folder: string, glob: string): string {
  const literal = (path: string): string => realPath(path).replace(/[()[\]{}*?!+@|]/g, '\\$&')
  return relative(literal(base), join(literal(folder), glob))
}

/** Every module of this package that a bench file can reach. */
export const OWN_CODE = new RegExp(
  `^${CODE_ROOT.replace(/[^\w/]/g, '\\$&')}/(index\\.|(analysis|chunks|cleanup|config|fixtures|plugin/vitest|providers|rehearsal|reporters|suites|support)/)`,
)
