import { safeText } from '../support/text.ts'
import { type Block, table, text } from './markdown/text.ts'
import { textTable } from './terminal-table.ts'

/** A table in plain text, which each output escapes in its own way. */
export interface Grid {
  head: string[]
  rows: string[][]
}

export function withNames(names: string[], { head, rows }: Grid): Grid {
  return { head: ['Provider', ...head], rows: rows.map((row, index) => [names[index] as string, ...row]) }
}

export function withReasons({ head, rows }: Grid, all: { unranked?: string }[]): Grid {
  if (!all.some(({ unranked }) => unranked)) return { head, rows }
  return {
    head: [...head, 'Not ranked, because'],
    rows: rows.map((row, index) => [...row, all[index]?.unranked ?? '']),
  }
}

export const oneLine = (line: string): string => safeText(line).replace(/\s+/g, ' ')

/** Every column but the one at `name` is aligned right. */
export function terminalGrid({ head, rows }: Grid, name: number): string {
  return textTable(
    head,
    rows.map((row) => row.map(oneLine)),
    head.map((_heading, index) => (index === name ? 'left' : 'right')),
  )
}

export const markdownHeading = (title: string, ...lead: string[]): string =>
  `### ${title}\n\n${lead.map(text).join(' ')}`

/** Every column but the name, the reason and those in `prose` is aligned right. */
export function markdownGrid(title: string, { head, rows }: Grid, prose: string[] = []): Block[] {
  const left = ['Provider', 'Not ranked, because', ...prose]
  return table(
    title,
    head.map((name) => (left.includes(name) ? name : `>${text(name)}`)),
    rows.map((row) => row.map(text)),
  )
}
