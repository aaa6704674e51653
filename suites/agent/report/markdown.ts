import { type Block, folded, table, text } from '../../../reporters/markdown/text.ts'
import type { Board, Readiness, ScanStanding } from '../tax/leaderboards.ts'
import {
  boardNotes,
  boardTitle,
  effortGrid,
  evidenceText,
  failureText,
  findingsTally,
  type Grid,
  heatText,
  leaderboardGrid,
  NONE,
  nameOf,
  PAIRS_LEAD,
  pairsGrid,
  runText,
  SELF_REPORTED,
  scoreText,
  sortedFindings,
} from './wording.ts'

const heading = (title: string, ...lead: string[]): string => `### ${title}\n\n${lead.map(text).join(' ')}`

const PROSE = ['Provider', 'Scored checks', 'Not ranked, because']

function figures(title: string, { head, rows }: Grid): Block[] {
  return table(
    title,
    head.map((name) => (PROSE.includes(name) ? name : `>${text(name)}`)),
    rows.map((row) => row.map(text)),
  )
}

function named(names: string[], { head, rows }: Grid): Grid {
  return { head: ['Provider', ...head], rows: rows.map((row, index) => [names[index] as string, ...row]) }
}

function withReasons({ head, rows }: Grid, all: { unranked?: string }[]): Grid {
  if (!all.some(({ unranked }) => unranked)) return { head, rows }
  return {
    head: [...head, 'Not ranked, because'],
    rows: rows.map((row, index) => [...row, all[index]?.unranked ?? '']),
  }
}

function tax(board: Board): Block[] {
  const { standings, trials, selfReported, runs } = board
  const names = standings.map(nameOf)
  const title = heading(
    `Integration Tax (${text(boardTitle(board))})`,
    'What a provider costs an agent in tokens, steps, time and failures. Lower is better, and 1 is the least.',
    `From ${runs.map(runText).join('; ')}.`,
    ...(selfReported ? [SELF_REPORTED] : []),
    ...boardNotes(board),
  )
  const heat = standings.map((each) =>
    each.trials.map(heatText).map(({ verdict, tokens }) => (tokens ? `${verdict} · ${tokens}` : verdict)),
  )
  const failures = standings.flatMap((each) =>
    each.trials.flatMap(({ trial, failures }) =>
      failures.map((attempt) => [nameOf(each), trial, failureText(attempt)].map(text)),
    ),
  )
  return [
    ...figures(title, withReasons(leaderboardGrid(board), standings)),
    ...folded('Medians and totals', figures('', named(names, effortGrid(board)))),
    ...figures(
      heading(`Agent trials${selfReported ? ' (self-reported)' : ''}`, 'Passes of attempts, and median tokens.'),
      named(names, { head: trials, rows: heat }),
    ),
    ...folded(`Failed and void attempts (${failures.length})`, table('', ['Provider', 'Trial', 'Why'], failures)),
  ]
}

function frontDoor(scans: ScanStanding[]): Block[] {
  const rows = scans.map((each) => [
    String(each.rank ?? NONE),
    nameOf(each),
    scoreText(each.scan),
    each.scan.score?.grade ?? NONE,
    findingsTally(each.scan),
  ])
  const title = heading(
    'Front door',
    'What an agent can discover, out of 100. A range counts unknown checks as fails, and then as passes.',
    `From ${[...new Set(scans.map(({ run }) => runText(run)))].join('; ')}.`,
  )
  return figures(title, withReasons({ head: ['Rank', 'Provider', 'Score', 'Grade', 'Scored checks'], rows }, scans))
}

function pairs(board: Board): Block[] {
  return figures(
    heading(`Front door against Tax (${text(boardTitle(board))})`, PAIRS_LEAD),
    named(
      board.pairs.map(({ standing }) => nameOf(standing)),
      pairsGrid(board),
    ),
  )
}

export function readinessTables({ boards, scans }: Readiness): Block[] {
  return [...boards.flatMap(tax), ...frontDoor(scans), ...boards.flatMap(pairs)]
}

/** Only the scored checks, with one piece of evidence each, since a comment has little room. */
export function scanFindings({ scans }: Readiness): Block[] {
  return scans.flatMap((each) => {
    const rows = sortedFindings(each.scan)
      .filter(({ weight }) => weight > 0)
      .map(({ id, weight, verdict, reason, evidence: [first] }) =>
        [id, String(weight), verdict, reason, first ? evidenceText(first) : ''].map(text),
      )
    return folded(
      `Front door of ${text(nameOf(each))}: ${findingsTally(each.scan)}`,
      table('', ['Check', '>Weight', 'Verdict', 'Why', 'Evidence'], rows),
    )
  })
}
