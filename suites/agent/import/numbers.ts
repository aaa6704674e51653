import { badCell, type Cell } from './sheet.ts'

type Mark = '.' | ','

const MARKS: Mark[] = ['.', ',']

function patternFor(mark: Mark): RegExp {
  const group = `[${mark === '.' ? ',' : '.'}\\s'’]`
  const whole = `\\d*|[1-9]\\d{0,2}(?:${group}\\d{3})+|[1-9]\\d?(?:${group}\\d{2})+${group}\\d{3}`
  return new RegExp(`^\\+?(?=[${mark}]?\\d)(${whole})(?:[${mark}](\\d*))?(e[+-]?\\d+)?$`, 'i')
}

const PATTERNS = { '.': patternFor('.'), ',': patternFor(',') }

/** The value, if the text is a number with this decimal mark. */
function reading(text: string, mark: Mark): number | undefined {
  const [matched, whole = '', fraction = '', exponent = ''] = PATTERNS[mark].exec(text) ?? []
  return matched ? Number(`0${whole.replace(/\D/g, '')}.${fraction}${exponent}`) : undefined
}

/** The marks that some cell allows while ruling out the other. */
function marksShown(cells: Cell[], fits: (value: number | undefined) => boolean): Mark[] {
  const shown = cells.flatMap(({ text }) => {
    const possible = MARKS.filter((mark) => fits(reading(text, mark)))
    return possible.length === 1 ? possible : []
  })
  return [...new Set(shown)]
}

/**
 * Gives a reader of numbers from 0 up. `1,234` has two readings, and the rest of the table decides: by a cell such as
 * `16,5`, or else by `counts`, which are large and whole. Failing both, a point between commas is a decimal point.
 */
export function numberReader(cells: Cell[], counts: Cell[], delimiter: string): (cell: Cell) => number {
  const certain = marksShown(cells, (value) => value !== undefined)
  const marks = certain.length > 0 ? certain : marksShown(counts, Number.isInteger)
  return (cell) => {
    const readings = [...new Set(MARKS.flatMap((mark) => reading(cell.text, mark) ?? []))]
    if (readings.length === 0) throw badCell(cell, 'Give a number, 0 or more.')
    if (readings.some((value) => value > Number.MAX_SAFE_INTEGER / 1000)) throw badCell(cell, 'That is too large.')
    if (readings.length === 1) return readings[0] as number
    if (marks.length === 1) return reading(cell.text, marks[0] as Mark) as number
    if (marks.length === 0 && delimiter === ',' && cell.text.includes('.')) return readings[0] as number
    const [small, large] = readings.sort((a, b) => a - b)
    throw badCell(cell, `That could be ${small} or ${large}. Write ${cell.text}0 for the first, or ${large}.`)
  }
}
