import Table, { type HorizontalAlignment } from 'cli-table3'

const BORDERLESS = Object.fromEntries(
  ['top', 'bottom', 'left', 'right', 'mid', 'middle']
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .map((name) => [name, '']),
)

/** Plain aligned columns, for a terminal. */
export function textTable(head: string[], rows: string[][], colAligns: HorizontalAlignment[] = []): string {
  const grid = new Table({ head, colAligns, chars: BORDERLESS, style: { head: [], border: [], compact: true } })
  for (const row of rows) grid.push(row)
  return grid.toString()
}
