import { nameOf, runText } from '../../../reporters/format.ts'
import { type Block, folded, table, text } from '../../../reporters/markdown/text.ts'
import { markdownGrid, markdownHeading, withNames, withReasons } from '../../../reporters/neutral-table.ts'
import type { ReportLeaderboard } from '../tax/leaderboards.ts'
import {
  effortGrid,
  failureText,
  heatMapCellText,
  leaderboardGrid,
  leaderboardNotes,
  leaderboardTitle,
  PAIRS_LEAD,
  pairsGrid,
  SELF_REPORTED,
} from './wording.ts'

export function taxBlocks(board: ReportLeaderboard): Block[] {
  const { standings, trials, selfReported, runs } = board
  const names = standings.map(nameOf)
  const title = markdownHeading(
    `Integration Tax (${text(leaderboardTitle(board))})`,
    'What a provider costs an agent in tokens, steps, time and failures. Lower is better, and 1 is the least.',
    `From ${runs.map(runText).join('; ')}.`,
    ...(selfReported ? [SELF_REPORTED] : []),
    ...leaderboardNotes(board),
  )
  const heat = standings.map((each) =>
    each.trials.map(heatMapCellText).map(({ verdict, tokens }) => (tokens ? `${verdict} · ${tokens}` : verdict)),
  )
  const failures = standings.flatMap((each) =>
    each.trials.flatMap(({ trial, failures }) =>
      failures.map((attempt) => [nameOf(each), trial, failureText(attempt)].map(text)),
    ),
  )
  return [
    ...markdownGrid(title, withReasons(leaderboardGrid(board), standings)),
    ...folded('Medians and totals', markdownGrid('', withNames(names, effortGrid(board)))),
    ...markdownGrid(
      markdownHeading(
        `Agent trials${selfReported ? ' (self-reported)' : ''}`,
        'Passes of attempts, and median tokens.',
      ),
      withNames(names, { head: trials, rows: heat }),
    ),
    ...folded(`Failed and void attempts (${failures.length})`, table('', ['Provider', 'Trial', 'Why'], failures)),
  ]
}

export function pairTable(board: ReportLeaderboard): Block[] {
  return markdownGrid(
    markdownHeading(`Front door against Tax (${text(leaderboardTitle(board))})`, PAIRS_LEAD),
    withNames(
      board.pairs.map(({ standing }) => nameOf(standing)),
      pairsGrid(board),
    ),
  )
}
