import { basename } from 'node:path'
import { fromFindings } from '../analysis/findings.ts'
import { fromHpc, hpcSchema } from '../analysis/import/hpc.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import { safeRun } from '../analysis/safe-run.ts'
import { toJson } from '../reporters/json.ts'
import { suiteTables } from '../reporters/terminal.ts'
import { SUITES } from '../suites/all.ts'
import { messageOf } from '../support/errors.ts'
import { print } from '../support/terminal.ts'
import { ENCODING_ADVICE, parseJson, readTextFile } from '../support/text-file.ts'
import { parseInput, UsageError } from '../support/usage-error.ts'
import { writeOutput } from './output.ts'

const IMPORTERS = SUITES.flatMap(({ importer }) => importer ?? [])

async function convert(text: string, file: string): Promise<RunDocument> {
  if (!text.trim()) throw new UsageError(`${file} is empty.`)
  const read = (await IMPORTERS.find(({ accepts }) => accepts(text, file))?.load())?.default
  try {
    if (read) return read(text, basename(file))
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}`)
  }
  const data = Object(parseJson(text, file)) as { schemaVersion?: unknown; selection?: unknown }
  if (data.schemaVersion === undefined) {
    const known = ['an hpc-sandbox-benchmarks run', ...IMPORTERS.map(({ what }) => what)]
    throw new UsageError(`${file} is neither ${known.join(', nor ')}.`)
  }
  if (data.selection) throw new UsageError(`${file} is already a run document of ours, and needs no import.`)
  return fromHpc(parseInput(hpcSchema, data, file))
}

export default async function importRun(
  file: string,
  { out, encoding }: { out: string; encoding?: string },
): Promise<boolean> {
  const run = safeRun(await convert(readTextFile(file, encoding), file))
  if (run.providers.length === 0) throw new UsageError(`${file} holds no results.`)
  const garbled = run.providers.find(({ id }) => id.includes('\ufffd'))
  if (garbled) throw new UsageError(`${file}: the name ${JSON.stringify(garbled.id)} is garbled. ${ENCODING_ADVICE}`)
  writeOutput(out, toJson(run), [file])
  const count = (key: 'metrics' | 'gaps'): number =>
    run.providers.reduce((sum, provider) => sum + provider[key].length, 0)
  const found = run.providers.flatMap((provider) => fromFindings(provider, ({ work }, value) => work?.(value))).length
  const held = found > 0 ? `${found} self-reported attempts` : `${count('metrics')} figures, ${count('gaps')} gaps`
  const summary = `${out}: ${run.providers.length} providers, ${held}`
  print([...suiteTables(run), summary].join('\n\n'))
  return true
}
