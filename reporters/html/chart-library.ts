import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** The packages export their browser bundles only to bundlers, so each is found from the package's entry point. */
function browserBundle(name: string, file: string): string {
  const root = join(dirname(createRequire(import.meta.url).resolve(name)), '..')
  const licence = readFileSync(join(root, 'LICENSE'), 'utf8')
  return `/*! ${name}\n${licence}*/\n${readFileSync(join(root, 'dist', file), 'utf8')}`
}

/** A script that defines `Plot`. In dist/, bundle.ts replaces this module with a build of page/plot.ts alone. */
export function chartLibrary(): string {
  return [browserBundle('d3', 'd3.min.js'), browserBundle('@observablehq/plot', 'plot.umd.min.js')].join('\n')
}
