import { basename } from 'node:path'
import { fromHpc, hpcSchema } from '../analysis/import/hpc.ts'
import type { RunDocument } from '../analysis/run-document.ts'
import { safeRun } from '../analysis/safe-run.ts'
import { messageOf } from '../providers/errors.ts'
import { toJson } from '../reporters/json.ts'
import { ENCODING_ADVICE } from '../suites/agent/import/sheet.ts'
import { fromTrials } from '../suites/agent/import/table.ts'
import { taxTables } from '../suites/agent/report/terminal.ts'
import { readinessOf } from '../suites/agent/tax/leaderboards.ts'
import { fromComposite } from '../suites/pts/import.ts'
import { readComposite } from '../suites/pts/phoronix/composite.ts'
import { print } from '../support/terminal.ts'
import { parseJson, readTextFile } from '../support/text-file.ts'
import { parseInput, UsageError } from '../support/usage-error.ts'
import { writeOutput } from './output.ts'

function fromTable(text: string, file: string): RunDocument {
  if (text.includes('\0')) throw new Error('this is not a text file. If it is a workbook, save it as CSV.')
  return fromTrials(text, basename(file))
}

function convert(text: string, file: string): RunDocument {
  const start = text.trimStart()
  if (!start) throw new UsageError(`${file} is empty.`)
  const isJson = /\.json$/i.test(file) || (/^[{[]/.test(start) && !/\.[ct]sv$/i.test(file))
  if (start.startsWith('<') || !isJson) {
    try {
      return start.startsWith('<') ? fromComposite(readComposite(text)) : fromTable(text, file)
    } catch (error) {
      throw new UsageError(`${file}: ${messageOf(error)}`)
    }
  }
  const data = Object(parseJson(text, file)) as { schemaVersion?: unknown; selection?: unknown }
  if (data.schemaVersion === undefined) {
    throw new UsageError(
      `${file} is neither an hpc-sandbox-benchmarks run, a composite.xml of the Phoronix Test Suite nor a CSV table of agent trials.`,
    )
  }
  if (data.selection) throw new UsageError(`${file} is already a run document of ours, and needs no import.`)
  return fromHpc(parseInput(hpcSchema, data, file))
}

export default async function importRun(
  file: string,
  { out, encoding }: { out: string; encoding?: string },
): Promise<boolean> {
  const run = safeRun(convert(readTextFile(file, encoding), file))
  if (run.providers.length === 0) throw new UsageError(`${file} holds no results.`)
  const garbled = run.providers.find(({ id }) => id.includes('\ufffd'))
  if (garbled) throw new UsageError(`${file}: the name ${JSON.stringify(garbled.id)} is garbled. ${ENCODING_ADVICE}`)
  writeOutput(out, toJson(run), [file])
  const count = (key: 'metrics' | 'gaps'): number =>
    run.providers.reduce((sum, provider) => sum + provider[key].length, 0)
  const attempts = run.providers.flatMap(({ agent }) => agent?.attempts ?? []).length
  const held =
    attempts > 0 ? `${attempts} self-reported attempts` : `${count('metrics')} figures, ${count('gaps')} gaps`
  const summary = `${out}: ${run.providers.length} providers, ${held}`
  print([...taxTables(readinessOf([run])), summary].join('\n\n'))
  return true
}
