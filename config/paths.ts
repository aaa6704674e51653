import { existsSync, realpathSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { SUITES, type Suite } from '../analysis/suites.ts'
import { CODE_ROOT, EXTENSION, ownModule } from '../support/code-root.ts'

export const PACKAGE_ROOT = EXTENSION === '.ts' ? CODE_ROOT : dirname(CODE_ROOT)

export function suiteDir(suite: Suite): string {
  return join(CODE_ROOT, 'bench', suite)
}

export function isBuiltIn(file: string): boolean {
  return SUITES.some((suite) => file.startsWith(suiteDir(suite) + sep))
}

/** A file's name in reports. A built-in one has the same name wherever the package is installed. */
export function reportedPath(file: string, root: string): string {
  const own = isBuiltIn(file) || file === ownModule('plugin/not-ready')
  return (own ? relative(CODE_ROOT, file).replace(/\.js$/, '.ts') : relative(root, file)).replaceAll(sep, '/')
}

/** Vite names every file by its real path. */
export const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : path)

/** A glob in `folder`, as seen from `base`. Either may be behind a link, or have a name such as `[x]`. */
export function globFrom(base: string, folder: string, glob: string): string {
  const literal = (path: string): string => realPath(path).replace(/[()[\]{}*?!+@|]/g, '\\$&')
  return relative(literal(base), join(literal(folder), glob))
}

/** `pts/fio` for the reported path `bench/pts/fio.bench.ts`. */
export function builtInName(path: string): string {
  return path.replace(/^bench\/|\.bench\.ts$/g, '')
}

/** Every module of this package that a bench file can reach. */
export const OWN_CODE = new RegExp(
  `^${CODE_ROOT.replace(/[^\w/]/g, '\\$&')}/(index\\.|(analysis|chunks|fixtures|ledger|providers|support|workloads)/)`,
)
