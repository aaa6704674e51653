import { dirname, join, relative, sep } from 'node:path'
import { SUITES, type Suite } from '../analysis/suites.ts'
import { CODE_ROOT, EXTENSION, ownModule } from '../providers/code-root.ts'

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

/** `pts/fio` for the reported path `bench/pts/fio.bench.ts`. */
export function builtInName(path: string): string {
  return path.replace(/^bench\/|\.bench\.ts$/g, '')
}

/** Every module of this package that a bench file can reach. */
export const OWN_CODE = new RegExp(
  `^${CODE_ROOT.replace(/[^\w/]/g, '\\$&')}/(index\\.|(analysis|chunks|fixtures|ledger|providers|support|workloads)/)`,
)
