import fs from 'node:fs'
import { join } from 'node:path'
import { closest, distance } from 'fastest-levenshtein'
import { UsageError } from '../support/usage-error.ts'
import { builtInFiles } from './bench-files.ts'
import { DEFAULT_INCLUDE, type Options } from './options.ts'
import { PACKAGE_ROOT } from './paths.ts'
import { prefixOf, SIZING_VARIABLES } from './sizing.ts'

const PREFIX = 'SANDBOX_BENCH_'
/** Families of names, the workflow's own variables, and those that our processes and tests pass to each other. */
const OTHERS = /^(DEDICATED_|TEST_|(PROVIDERS|PAGES|REFERENCE_DATA|WORKER|LOCAL_FINDING|STAND_IN_PORTS|TASK_OWNER)$)/

/** A near miss is a typo, which would run the wrong benchmark. Any other name may be the user's own. */
function unknownVariables({ providers }: Options): string[] {
  const set = Object.keys(process.env).filter((name) => name.startsWith(PREFIX) && process.env[name]?.trim())
  const documented =
    fs.readFileSync(join(PACKAGE_ROOT, '.env.example'), 'utf8').match(/(?<=^SANDBOX_BENCH_)\w+/gm) ?? []
  const known = [
    ...documented,
    ...providers.flatMap((entry) => SIZING_VARIABLES.map((name) => `${prefixOf(entry)}_${name}`)),
  ]
  return set.flatMap((variable) => {
    const name = variable.slice(PREFIX.length)
    if (known.includes(name) || OTHERS.test(name)) return []
    const nearest = closest(name.toUpperCase(), known)
    if (distance(name.toUpperCase(), nearest) <= Math.min(2, nearest.length / 3))
      throw new UsageError(`${variable} is not a setting. Did you mean ${PREFIX}${nearest}?`)
    return `${variable} is not a setting, and has no effect. The nearest is ${PREFIX}${nearest}.`
  })
}

function unmatchedGlobs(options: Options): string[] {
  const { root, include, exclude } = options
  const skip = (path: string): boolean => /(^|[\\/])(node_modules|\.git)$/.test(path)
  const finds = (glob: string): boolean => fs.globSync(glob, { cwd: root, exclude: skip }).length > 0
  const builtIn = (globs: string[]): number => builtInFiles({ ...options, exclude: globs }).length
  return [
    ...include.filter((glob) => !DEFAULT_INCLUDE.includes(glob) && !finds(glob)).map((glob) => `include: ${glob}`),
    ...exclude.filter((glob) => builtIn([glob]) === builtIn([]) && !finds(glob)).map((glob) => `exclude: ${glob}`),
  ].map((setting) => `${setting} matches no file.`)
}

/** A line for each setting that does nothing. */
export function unusedSettings(options: Options): string[] {
  const { historyDir, historyNamed } = options
  const absent = historyDir && historyNamed && !fs.existsSync(historyDir)
  return [
    ...unknownVariables(options),
    ...unmatchedGlobs(options),
    ...(absent ? [`The history ${historyDir} does not exist, so this run is judged without one.`] : []),
  ]
}
