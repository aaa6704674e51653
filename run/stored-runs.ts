import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type RunDocument, SCHEMA_VERSION } from '../analysis/run-document.ts'
import { runDocumentSchema } from '../analysis/run-schema.ts'
import type { Options } from '../config/options.ts'
import { parseJson, readTextFile } from '../support/text-file.ts'
import { parseInput, UsageError } from '../support/usage-error.ts'

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** A run's folder stands for its run.json. */
export function runFile(path: string): string {
  return isFolder(path) ? join(path, 'run.json') : path
}

export function readRun(given: string): RunDocument {
  const path = runFile(given)
  const data = parseJson(readTextFile(path), path)
  const { schemaVersion } = Object(data) as { schemaVersion?: unknown }
  if (typeof schemaVersion === 'number' && schemaVersion > SCHEMA_VERSION) {
    throw new UsageError(
      `${path} has format version ${schemaVersion}, and this release reads up to ${SCHEMA_VERSION}. Upgrade vitest-sandbox-bench.`,
    )
  }
  if (typeof schemaVersion !== 'number') {
    throw new UsageError(`${path} is not a run document. If it comes from another tool, try \`sandbox-bench import\`.`)
  }
  return parseInput(runDocumentSchema, data, path)
}

/** Why a run cannot be a baseline, if it cannot. */
export function unfitAsBaseline({ status, providers, selection }: RunDocument): string | undefined {
  if (providers.some(({ source }) => source === 'rehearsal')) return 'it is a rehearsal'
  if (status === 'partial') return 'it is a partial run'
  if (selection.shard) return 'it is one shard; merge the shards first'
  return providers.some(({ metrics }) => metrics.length > 0) ? undefined : 'it has no figures'
}

function filesIn(path: string): string[] {
  if (!isFolder(path) || existsSync(runFile(path))) return [path]
  const names = readdirSync(path).filter((name) => name.endsWith('.json'))
  return names.sort().map((name) => join(path, name))
}

/** Each path is a run, or a folder of them. One that was named must hold a run. */
function readBaselines(paths: string[]): RunDocument[] {
  return paths.flatMap((path) => {
    const files = filesIn(path)
    if (files.length === 0) throw new UsageError(`The baseline folder ${path} holds no run.`)
    return files.map((file) => {
      const run = readRun(file)
      const unfit = unfitAsBaseline(run)
      if (unfit) throw new UsageError(`${file} cannot be a baseline: ${unfit}.`)
      return run
    })
  })
}

/** The named baselines, or else whatever has been promoted. */
export function configuredBaselines({
  baseline,
  baselinesDir,
}: Pick<Options, 'baseline' | 'baselinesDir'>): RunDocument[] {
  return readBaselines(baseline ?? (isFolder(baselinesDir) && filesIn(baselinesDir).length > 0 ? [baselinesDir] : []))
}
