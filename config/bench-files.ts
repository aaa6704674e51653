// By name, an export that an old Node lacks would fail before the check of its version.

import fs from 'node:fs'
import { join, matchesGlob, relative, resolve } from 'node:path'
import { SUITES } from '../suites/all.ts'
import type { SuiteSettings } from '../suites/manifest.ts'
import { EXTENSION } from '../support/code-root.ts'
import type { Options } from './options.ts'
import { builtInAt, reportedPath, suiteDir } from './paths.ts'

function isRequested(file: string, settings: SuiteSettings): boolean {
  const builtIn = builtInAt(file)
  return !builtIn?.suite.omitted?.(settings).includes(builtIn.name)
}

/** The metrics of the files that were not asked for, so that the gate does not miss them. */
export function omittedPrefixes(settings: SuiteSettings): string[] {
  return SUITES.flatMap(({ name, omitted }) => omitted?.(settings).map((file) => `${name}.${file}`) ?? [])
}

/** The selected suites' files. Vitest's own search would pass over them, since they live under node_modules. */
export function builtInFiles({ suites, exclude, root, suiteSettings }: Options): string[] {
  const excluded = (file: string): boolean =>
    [reportedPath(file, root), relative(root, file)].some((path) => exclude.some((glob) => matchesGlob(path, glob)))
  return [...new Set(suites)]
    .flatMap((suite) =>
      fs.globSync(`**/*.bench${EXTENSION}`, { cwd: suiteDir(suite) }).map((file) => join(suiteDir(suite), file)),
    )
    .filter((file) => !excluded(file) && isRequested(file, suiteSettings))
    .sort()
}

/** Vitest's file filters, applied to the name in reports, so that `hello.bench.ts` also finds the built file. */
export function matchesFilters(file: string, root: string, filters: string[]): boolean {
  const name = reportedPath(file, root).toLowerCase()
  return (
    filters.length === 0 ||
    filters.some(
      (filter) => name.includes(filter.toLowerCase().replace(/^\.\//, '')) || file.startsWith(resolve(root, filter)),
    )
  )
}

/** In this repository the default `include` also finds the built-in files, which must obey `suites`. */
export function ownFiles(found: string[]): string[] {
  return found.filter((file) => !builtInAt(file))
}
