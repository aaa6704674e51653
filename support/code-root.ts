import { dirname, extname, join } from 'node:path'

/** `.ts` in this repository, and `.js` once built. */
export const EXTENSION = extname(import.meta.filename)

/** The folder that holds this package's code: the repository, or its dist/. */
export const CODE_ROOT = dirname(import.meta.dirname)

/** A file that is found by its path, and so must be among the entries in bundle.ts. */
export function ownModule(path: string): string {
  return join(CODE_ROOT, path + EXTENSION)
}
