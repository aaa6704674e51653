import { NONE, nameOf, runText } from '../../../reporters/format.ts'
import { type Block, folded, table, text } from '../../../reporters/markdown/text.ts'
import { markdownGrid, markdownHeading, withReasons } from '../../../reporters/neutral-table.ts'
import type { RankedScan } from '../ranking.ts'
import { evidenceText, findingsTally, scoreText, sortedFindings } from './wording.ts'

export function scoreTable(scans: RankedScan[]): Block[] {
  const rows = scans.map((each) => [
    String(each.rank ?? NONE),
    nameOf(each),
    scoreText(each.scan),
    each.scan.score?.grade ?? NONE,
    findingsTally(each.scan),
  ])
  const title = markdownHeading(
    'Front door',
    'What an agent can discover, out of 100. A range counts unknown checks as fails, and then as passes.',
    `From ${[...new Set(scans.map(({ run }) => runText(run)))].join('; ')}.`,
  )
  return markdownGrid(
    title,
    withReasons({ head: ['Rank', 'Provider', 'Score', 'Grade', 'Scored checks'], rows }, scans),
    ['Scored checks'],
  )
}

/** Only the scored checks, with one piece of evidence each, since a comment has little room. */
export function scanFindings(scans: RankedScan[]): Block[] {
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
