import { type Content, card, counted } from '../../../reporters/html/markup.ts'
import type { RankedScan } from '../ranking.ts'
import { findingsTally, scoreText } from './wording.ts'

export function scanCards(scans: RankedScan[]): Content[] {
  const ranked = scans.filter(({ rank }) => rank)
  const [best = scans[0], last] = [ranked[0], ranked.at(-1)]
  if (!best) return []
  const graded = ({ scan }: RankedScan): string =>
    scan.score ? `${scoreText(scan)} of 100, grade\u00a0${scan.score.grade}` : 'No score'
  if (!last || last === best)
    return [card('Front door', graded(best), `${best.provider}: ${best.unranked ?? findingsTally(best.scan)}`)]
  const placed = (label: string, standing: RankedScan): Content => {
    const tied = ranked.filter(({ rank }) => rank === standing.rank).length - 1
    return card(
      label,
      standing.provider,
      `${graded(standing)}${tied > 0 ? `, tied with ${counted(tied, 'other')}` : ''}`,
    )
  }
  return [placed('Best front door', best), last.rank !== 1 && placed('Weakest front door', last)]
}
