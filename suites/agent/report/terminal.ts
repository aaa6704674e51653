import { oneLine, terminalGrid } from '../../../reporters/neutral-table.ts'
import type { ReportLeaderboard } from '../tax/leaderboards.ts'
import { effortGrid, leaderboardGrid, leaderboardNotes, leaderboardTitle } from './wording.ts'

export function taxTable(board: ReportLeaderboard): string {
  const { head, rows } = leaderboardGrid(board)
  const medians = effortGrid(board).rows.map((row) => row.slice(0, 3))
  const notes = [
    'Lower is better. Tokens, steps and time are medians.',
    ...leaderboardNotes(board),
    ...board.standings.flatMap(({ provider, unranked }) => (unranked ? `${provider} is unranked: ${unranked}` : [])),
  ]
  return [
    ` Integration Tax (${oneLine(leaderboardTitle(board))})`,
    terminalGrid(
      {
        head: [...head, 'Tokens', 'Steps', 'Time (s)'],
        rows: rows.map((row, index) => [...row, ...(medians[index] as string[])]),
      },
      1,
    ),
    ...notes.map((note) => ` ${oneLine(note)}`),
  ].join('\n')
}
