import { type ProviderRun, type RunDocument, SCHEMA_VERSION } from '../../../analysis/run-document.ts'
import { type Attempt, TRIAL_NAMES } from '../document.ts'
import { digestOf } from '../tax/digest.ts'
import { numberReader } from './numbers.ts'
import { badCell, type Cell, readSheet, type Sheet } from './sheet.ts'

const HEADINGS = {
  provider: ['provider'],
  trial: ['trial'],
  total_tokens: ['totaltokens', 'tokens'],
  steps: ['steps'],
  wall_seconds: ['wallseconds', 'seconds'],
  passed: ['passed'],
  passed_as_published: ['passedaspublished'],
  passed_corrected: ['passedcorrected'],
  model: ['model'],
}

type Column = keyof typeof HEADINGS

const REQUIRED: Column[] = ['provider', 'trial', 'total_tokens', 'steps', 'wall_seconds']

/** A table's last word on an attempt comes first. */
const VERDICTS: Column[] = ['passed_corrected', 'passed', 'passed_as_published']

const NEEDS = `It needs the columns ${REQUIRED.join(', ')}, and passed (or passed_as_published, passed_corrected or both).`

// Spreadsheets write TRUE and FALSE in the user's language.
const PASSED = /^(true|t|yes|y|1([.,]0+)?|pass|passed|wahr|vrai|verdadero|verdadeiro|vero|waar|[✓✔✅])$/i
const FAILED = /^(false|f|no|n|0([.,]0+)?|fail|failed|falsch|faux|falso|onwaar|[✗✘❌])$/i
const UNKNOWN = /^(|[-–—?]|#?n\/?a|nan|null|none|unknown)$/i
const TOTAL = /^(grand )?(totals?|sum):?$/i

function verdictOf(cell: Cell): boolean {
  if (PASSED.test(cell.text)) return true
  if (FAILED.test(cell.text)) return false
  throw badCell(cell, 'Give true or false, yes or no, or 1 or 0.')
}

/** Gives a name as it was first spelled, so that "Acme" and "acme" are one. */
function speller(): (cell: Cell) => string {
  const spellings = new Map<string, string>()
  return (cell) => {
    if (!cell.text) throw badCell(cell, 'Every row needs one. Fill it in, or delete the row if it is not an attempt.')
    if (/\p{Cc}/u.test(cell.text)) throw badCell(cell, 'A name is one line of text.')
    const name = cell.text.replace(/\s+/g, ' ')
    const key = name.toLowerCase().replace(/\.$/, '')
    const spelling = spellings.get(key) ?? name
    spellings.set(key, spelling)
    return spelling
  }
}

function trialOf(name: string): string {
  const number = /^(?:trial|t)?[ #_-]*(\d+)(?:[.,]0+)?$/i.exec(name)?.[1]
  if (number) return TRIAL_NAMES[Number(number) - 1] ?? String(Number(number))
  return TRIAL_NAMES.find((ours) => ours === name.toLowerCase().replace(/[ _]/g, '-')) ?? name
}

function verdictColumns({ columns, headerLine }: Sheet<Column>): [Column, Column?] {
  const [final, published, third] = VERDICTS.filter((column) => columns.includes(column))
  const lacking = [...REQUIRED.filter((column) => !columns.includes(column)), ...(final ? [] : ['passed'])]
  if (!final || lacking.length > 0)
    throw new Error(`line ${headerLine}: the header lacks ${lacking.join(', ')}. ${NEEDS}`)
  if (third) throw new Error(`line ${headerLine}: passed could mean either of the other two verdicts. Remove it.`)
  return [final, published ?? (final === 'passed_as_published' ? final : undefined)]
}

function recordsOf(sheet: Sheet<Column>): { provider: string; model: string; attempt: Attempt }[] {
  const [final, published] = verdictColumns(sheet)
  const rows = sheet.rows.filter((row) => row[final].text || !TOTAL.test(row.provider.text))
  const read = numberReader(
    rows.flatMap((row) => [row.total_tokens, row.steps, row.wall_seconds]),
    rows.map((row) => row.total_tokens),
    sheet.delimiter,
  )
  const whole = (cell: Cell): number => {
    const value = read(cell)
    if (!Number.isInteger(value)) throw badCell(cell, `That reads as ${value}. Give a whole number.`)
    return value
  }
  const [providerOf, modelOf, nameOf] = [speller(), speller(), speller()]
  const hasModels = rows.some(({ model }) => model.text)
  return rows.map((row) => {
    const provider = providerOf(row.provider)
    const trial = trialOf(nameOf(row.trial))
    const passed = verdictOf(row[final])
    const passedAsPublished = published && verdictOf(row[published])
    const attempt: Attempt = {
      trial,
      outcome: passed ? 'passed' : 'failed',
      passedAsPublished,
      reason: passed ? undefined : passedAsPublished ? 'Published as a pass, and corrected since.' : undefined,
      tokens: UNKNOWN.test(row.total_tokens.text) ? undefined : whole(row.total_tokens),
      steps: whole(row.steps),
      wallMs: Math.round(read(row.wall_seconds) * 1e6) / 1e3,
    }
    return { provider, model: hasModels ? modelOf(row.model) : 'unknown', attempt }
  })
}

/** A table with a row for each attempt of an agent. No harness of ours measured it, so it is self-reported. */
export function fromTrials(text: string, fileName: string): RunDocument {
  const sheet = readSheet(text, HEADINGS)
  if (!sheet) throw new Error(`no line is the header of a table of agent trials. ${NEEDS}`)
  const records = recordsOf(sheet)
  // The prompts are unknown, so the table itself stands for them, and two tables are never ranked together.
  const lines = records.map((record) => JSON.stringify(record).toLowerCase()).sort()
  const template = `table-${digestOf(lines.join()).toString(16).padStart(8, '0')}`
  const providers = [...Map.groupBy(records, ({ provider }) => provider)].flatMap(([provider, own]) => {
    const byModel = Map.groupBy(own, ({ model }) => model)
    return [...byModel].map(
      ([model, same]): ProviderRun => ({
        id: byModel.size > 1 ? `${provider} (${model})` : provider,
        source: 'imported',
        teardown: { created: 0, confirmed: 0, leaked: [], unverified: [] },
        metrics: [],
        gaps: [],
        agent: {
          model,
          template,
          selfReported: true,
          ...(byModel.size > 1 && { provider }),
          attempts: same.map(({ attempt }) => attempt),
        },
      }),
    )
  })
  return {
    schemaVersion: SCHEMA_VERSION,
    runId: `imported-${template}`,
    status: 'complete',
    origin: `${fileName}, a self-reported table of agent trials`,
    selection: {},
    providers,
  }
}

export default function importTable(text: string, file: string): RunDocument {
  if (text.includes('\0')) throw new Error('this is not a text file. If it is a workbook, save it as CSV.')
  return fromTrials(text, file)
}
