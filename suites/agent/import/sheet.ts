import { CsvError, parse } from 'csv-parse/sync'
import { ENCODING_ADVICE } from '../../../support/text-file.ts'

export interface Cell {
  line: number
  column: string
  text: string
}

export interface Sheet<Column extends string> {
  delimiter: string
  headerLine: number
  columns: Column[]
  rows: Record<Column, Cell>[]
}

interface Line {
  line: number
  cells: string[]
}

const DELIMITERS = [',', ';', '\t', '|']
const HEADER_WITHIN = 100

/** An error that names the line, the column and the value. */
export function badCell({ line, column, text }: Cell, advice: string): Error {
  const value = text ? JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text) : 'empty'
  return new Error(`line ${line}: ${column} is ${value}. ${advice}`)
}

/** `="1"` and a leading apostrophe tell a spreadsheet to keep text. The parser keeps quotes that a space follows. */
function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .trim()
    .replace(/^=?"(.*)"$|^'(?=\d)/, '$1')
}

/** The lines that are neither blank nor comments, up to any that cannot be parsed. */
function linesOf(text: string, delimiter: string, to?: number): { lines: Line[]; broken?: string } {
  const lines: Line[] = []
  let last = 0
  try {
    parse(text, {
      ...{ delimiter, to_line: to, relax_column_count: true, relax_quotes: true, ltrim: true },
      on_record: (record: string[], info) => {
        const cells = record.map(tidy)
        if (cells.some(Boolean) && !cells[0]?.startsWith('# ')) lines.push({ line: last + 1, cells })
        last = info.lines
        return null
      },
    })
    return { lines }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const problem = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote opens and is never closed.' : error.message
    return { lines, broken: `line ${last + 1}: ${problem}` }
  }
}

/**
 * Reads a table as spreadsheets save it. The header is the early line that names the most columns, under whichever
 * delimiter, so title rows and `sep=` are passed over. `names` gives each column's accepted headings, in letters alone.
 */
export function readSheet<Column extends string>(
  raw: string,
  names: Record<Column, string[]>,
): Sheet<Column> | undefined {
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
  const all = Object.keys(names) as Column[]
  const columnOf = (cell: string): Column | undefined => {
    const heading = cell.toLowerCase().replace(/[^\p{L}\d]/gu, '')
    return all.find((column) => names[column].includes(heading))
  }
  const declared = /^"?sep=([^"\n])/i.exec(text)?.[1]
  const [header] = [...new Set([declared ?? ',', ...DELIMITERS])]
    .flatMap((delimiter) =>
      linesOf(text, delimiter, HEADER_WITHIN).lines.map((line) => ({
        ...line,
        delimiter,
        columns: line.cells.flatMap((cell) => columnOf(cell) ?? []),
      })),
    )
    .sort((a, b) => b.columns.length - a.columns.length)
  if (!header || header.columns.length < 2) return undefined
  const { delimiter, columns } = header
  const twice = columns.find((column, index) => columns.indexOf(column) !== index)
  if (twice) throw new Error(`line ${header.line}: two columns give ${twice}. Remove or rename one.`)

  const { lines, broken } = linesOf(text, delimiter)
  if (broken) throw new Error(broken)
  const width = header.cells.findLastIndex(Boolean) + 1
  const places = all.map((column) => [column, header.cells.findIndex((cell) => columnOf(cell) === column)] as const)
  const repeatsHeader = (cells: string[]): boolean =>
    places.every(([column, index]) => index < 0 || columnOf(cells[index] ?? '') === column)
  const rows = lines
    .filter(({ line, cells }) => line > header.line && !repeatsHeader(cells))
    .map(({ line, cells }) => {
      const extra = cells.slice(width).find(Boolean)
      if (extra) {
        const advice = `The header has ${width} columns. Quote any value that holds ${JSON.stringify(delimiter)}.`
        throw badCell({ line, column: 'a cell past the last column', text: extra }, advice)
      }
      const row = places.map(([column, index]): Cell => ({ line, column, text: cells[index] ?? '' }))
      const garbled = row.find((cell) => cell.text.includes('\ufffd'))
      if (garbled) throw badCell(garbled, ENCODING_ADVICE)
      return Object.fromEntries(row.map((cell) => [cell.column, cell])) as Record<Column, Cell>
    })
  return { delimiter, headerLine: header.line, columns, rows }
}
