import { safeText } from '../../support/text.ts'

const LONGEST = 300

/** One line in which nothing is markup, a table's edge, a link, a mention or an emoji. */
export function text(raw: string): string {
  const line = safeText(raw).replace(/\s+/g, ' ').trim()
  return (line.length > LONGEST ? `${line.slice(0, LONGEST).toWellFormed()}…` : line)
    .replace(/[&<>|`\\*_[\]~$!]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[@#](?=\w)(?<!&#)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi, '$&\u200b')
}

/** A run of lines that may be cut short. The head and the foot always stay. */
export interface Block {
  head: string[]
  rows: string[]
  foot?: string[]
}

/** A heading that starts with `>` is a column of numbers. */
export function table(title: string, headings: string[], rows: string[][]): Block[] {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`
  const rule = headings.map((heading) => (heading.startsWith('>') ? '---:' : '---'))
  const head = [...(title ? [title, ''] : []), line(headings.map((heading) => heading.replace(/^>/, ''))), line(rule)]
  return rows.length > 0 ? [{ head, rows: rows.map(line) }] : []
}

export function list(title: string, items: string[]): Block[] {
  return items.length > 0 ? [{ head: [title, ''], rows: items.map((item) => `- ${item}`) }] : []
}

export function folded(summary: string, blocks: Block[]): Block[] {
  return blocks.map(({ head, rows }) => ({
    head: [`<details><summary>${summary}</summary>`, '', ...head],
    rows,
    foot: ['', '</details>'],
  }))
}

/** GitHub allows a comment 65,536 characters, and a job summary more. */
const LIMIT = 60_000
const CUT = '_More is in report.html._'

const sizeOf = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0)

/** Each block may take half of the room that is left, so that a long one cannot crowd out those after it. */
export function render(blocks: Block[]): string {
  const lines: string[] = []
  let room = LIMIT
  for (const { head, rows, foot = [] } of blocks) {
    let share = room / 2 - sizeOf([...head, ...foot])
    if (share < 0) return [...lines, CUT, ''].join('\n')
    const kept = rows.filter((row) => {
      share -= row.length + 1
      return share >= 0
    })
    const block = [...head, ...kept, ...(kept.length < rows.length ? ['', CUT] : []), ...foot, '']
    lines.push(...block)
    room -= sizeOf(block)
  }
  return lines.join('\n')
}
