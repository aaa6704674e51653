// By name, an export that an old Node lacks would fail before the check of its version.
import fs from 'node:fs'
import { join, matchesGlob, relative, resolve } from 'node:path'
import { PIPELINES } from '../fixtures/workload-settings.ts'
import { EXTENSION } from '../support/code-root.ts'
import type { Options } from './options.ts'
import { builtInName, isBuiltIn, reportedPath, suiteDir } from './paths.ts'

/** WAN and the pipelines call on third parties and run long, so each runs only if the settings ask for it. */
function isRequested(name: string, { wan, pipelines }: Options['workloads']): boolean {
  if (name.startsWith('pipelines/')) return pipelines.some((pipeline) => name === `pipelines/${pipeline}`)
  return wan || name !== 'pts/iperf-wan'
}

/** The metrics of the files that were not asked for, so that the gate does not miss them. */
export function omittedPrefixes(workloads: Options['workloads']): string[] {
  const onRequest = ['pts/iperf-wan', ...PIPELINES.map((name) => `pipelines/${name}`)]
  return onRequest.filter((name) => !isRequested(name, workloads)).map((name) => name.replace('/', '.'))
}

/** The selected suites' files. Vitest's own search would pass over them, since they live under node_modules. */
export function builtInFiles({ suites, exclude, root, workloads }: Options): string[] {
  const excluded = (file: string): boolean =>
    [reportedPath(file, root), relative(root, file)].some((path) => exclude.some((glob) => matchesGlob(path, glob)))
  return [...new Set(suites)]
    .flatMap((suite) =>
      fs.globSync(`**/*.bench${EXTENSION}`, { cwd: suiteDir(suite) }).map((file) => join(suiteDir(suite), file)),
    )
    .filter((file) => !excluded(file) && isRequested(builtInName(reportedPath(file, root)), workloads))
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
  return found.filter((file) => !isBuiltIn(file))
}
