const HOOK = `import { registerHooks } from 'node:module'
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
const isPath = (name) => name.startsWith('/') && name.includes('%') && existsSync(name)
registerHooks({ resolve: (name, context, next) => next(isPath(name) && !context.conditions.includes('require') ? pathToFileURL(name).href : name, context) })`

/** Node's arguments for a worker. Vitest imports a package by its path, in which Node takes a `%` for an escape. */
export function percentPathArgs(folders: string[]): string[] {
  if (!folders.some((folder) => folder.includes('%'))) return []
  return [`--import=data:text/javascript,${encodeURIComponent(HOOK)}`]
}
