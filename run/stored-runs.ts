import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { diagnosticIn } from '../analysis/gate/absence.ts'
import type { Past } from '../analysis/gate/compare.ts'
import { type RunDocument, SCHEMA_VERSION } from '../analysis/run-document.ts'
import { runDocumentSchema } from '../analysis/run-schema.ts'
import type { Options } from '../config/options.ts'
import { messageOf } from '../support/errors.ts'
import { MAX_TEXT_BYTES, parseJson, readTextFile } from '../support/text-file.ts'
import { parseInput, UsageError } from '../support/usage-error.ts'

export const RUN_FILE = /^[^.].*\.json(\.gz)?$/

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** A run's folder stands for its run.json. */
export function runFile(path: string): string {
  return isFolder(path) ? join(path, 'run.json') : path
}

/** A run's id as part of a file's name. */
export const fileStem = (runId: string): string => runId.replace(/[^\w-]+/g, '-').slice(0, 100)

export function storedText(path: string): string {
  if (!path.endsWith('.gz')) return readTextFile(path)
  try {
    return gunzipSync(readFileSync(path), { maxOutputLength: MAX_TEXT_BYTES }).toString()
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}`)
  }
}

export function readRun(given: string): RunDocument {
  const path = runFile(given)
  const data = parseJson(storedText(path), path)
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

function unfitToCompare({ providers, selection }: RunDocument): string | undefined {
  if (providers.some(({ source }) => source === 'rehearsal')) return 'it is a rehearsal'
  return selection.shard ? 'it is one shard; merge the shards first' : undefined
}

/** Why a run can be neither promoted nor added to a history, if it cannot. */
export function unfitAsRecord(run: RunDocument): string | undefined {
  const suite = diagnosticIn(run)
  return unfitToCompare(run) ?? (suite && `it is a ${suite} run, and no benchmark`)
}

/** Why a stored run cannot serve as a baseline, if it cannot. */
export function unfitAsBaseline(run: RunDocument): string | undefined {
  if (run.status === 'partial') return 'it is a partial run'
  return (
    unfitToCompare(run) ?? (run.providers.some(({ metrics }) => metrics.length > 0) ? undefined : 'it has no figures')
  )
}

export function runFilesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => RUN_FILE.test(name))
  return names.sort().map((name) => join(folder, name))
}

/** A path is a run, or a folder of them, which must hold one. */
export function filesAt(path: string): string[] {
  const files = !isFolder(path) || existsSync(runFile(path)) ? [runFile(path)] : runFilesIn(path)
  if (files.length === 0) throw new UsageError(`The folder ${path} holds no run.`)
  return files
}

function readBaseline(file: string): RunDocument {
  const run = readRun(file)
  const unfit = unfitAsBaseline(run)
  if (unfit) throw new UsageError(`${file} cannot be a baseline: ${unfit}.`)
  return run
}

/** Years of nights are held in memory, so of another provider only enough stays to tell that it was measured. */
function readNight(file: string, wanted: string[] | undefined): RunDocument {
  const { gate: _verdicts, checks: _checks, ...run } = readRun(file)
  const providers = run.providers.map((each) =>
    wanted?.includes(each.id) === false ? { ...each, metrics: each.metrics.slice(0, 1), tests: [] } : each,
  )
  return { ...run, providers }
}

/** The named baselines, or else whatever has been promoted, and any history, of these providers or of all. */
export function configuredPast({ baseline, baselinesDir, historyDir }: Options, providers?: string[]): Required<Past> {
  const filesIfAny = (folder: string | undefined): string[] => (folder && existsSync(folder) ? filesOf(folder) : [])
  return {
    baselines: (baseline?.flatMap(filesAt) ?? filesIfAny(baselinesDir)).map(readBaseline),
    recent: filesIfAny(historyDir).map((file) => readNight(file, providers)),
  }
}

function filesOf(folder: string): string[] {
  if (!isFolder(folder)) throw new UsageError(`${folder} is not a folder.`)
  return runFilesIn(folder)
}
