import { textTable } from '../../../reporters/table.ts'
import { safeText } from '../../../support/text.ts'
import type { Readiness } from '../tax/leaderboards.ts'
import {
  boardNotes,
  boardTitle,
  effortGrid,
  findingsTally,
  leaderboardGrid,
  NONE,
  nameOf,
  scoreText,
} from './wording.ts'

const oneLine = (text: string): string => safeText(text).replace(/\s+/g, ' ')

function aligned(head: string[], rows: string[][], name: number): string {
  const cells = rows.map((row) => row.map(oneLine))
  return textTable(
    head,
    cells,
    head.map((_heading, index) => (index === name ? 'left' : 'right')),
  )
}

export function taxTables({ boards }: Readiness): string[] {
  return boards.map((board) => {
    const { head, rows } = leaderboardGrid(board)
    const medians = effortGrid(board).rows.map((row) => row.slice(0, 3))
    const notes = [
      'Lower is better. Tokens, steps and time are medians.',
      ...boardNotes(board),
      ...board.standings.flatMap(({ provider, unranked }) => (unranked ? `${provider} is unranked: ${unranked}` : [])),
    ]
    return [
      ` Integration Tax (${oneLine(boardTitle(board))})`,
      aligned(
        [...head, 'Tokens', 'Steps', 'Time (s)'],
        rows.map((row, index) => [...row, ...(medians[index] as string[])]),
        1,
      ),
      ...notes.map((note) => ` ${oneLine(note)}`),
    ].join('\n')
  })
}

export function scanTable({ scans }: Readiness): string[] {
  const rows = scans.map((each) => [
    nameOf(each),
    scoreText(each.scan),
    each.scan.score?.grade ?? NONE,
    each.scan.score ? findingsTally(each.scan) : (each.unranked as string),
  ])
  return rows.length > 0 ? [aligned(['Front door', 'Score of 100', 'Grade', 'Scored checks'], rows, 0)] : []
}
