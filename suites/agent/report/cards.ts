import { type Content, card, counted } from '../../../reporters/html/markup.ts'
import type { ReportLeaderboard } from '../tax/leaderboards.ts'
import { taxText } from './wording.ts'

export function taxCards(board: ReportLeaderboard, several: boolean): Content[] {
  const { standings, selfReported, model, published } = board
  const scope = [several && model, selfReported && 'self-reported'].filter(Boolean).join(', ')
  const label = (text: string): string => (scope ? `${text} (${scope})` : text)
  const total = (key: 'passes' | 'attempts' | 'voided', of = standings): number =>
    of.reduce((sum, each) => sum + each[key], 0)
  const before = published && [...published.values()]
  const facts = [
    `${counted(standings.length, 'provider')}, ${counted(board.trials.length, 'trial')}`,
    total('voided') > 0 && `${total('voided')} void`,
    before && `${total('passes', before)} passed as published`,
  ]
  const passes = card(
    label('Agent attempts'),
    `${total('passes')} of ${total('attempts')} passed`,
    facts.filter(Boolean).join('; '),
  )
  const ranked = standings.filter(({ rank }) => rank)
  const [best] = ranked
  if (!best || ranked.length === 1) return [passes]
  const level = ranked.slice(1).filter(({ levelWithFirst, rank }) => levelWithFirst || rank === 1)
  const former = before?.find(({ rank }) => rank === 1)
  const detail = [
    `${taxText(best.tax, standings)}, first of ${ranked.length}`,
    level.length > 0 &&
      `too close to call against ${level.length > 3 ? `${level.length} others` : level.map(({ provider }) => provider).join(', ')}`,
  ]
  return [
    card(label('Lowest Integration Tax'), best.provider, detail.filter(Boolean).join('; ')),
    former &&
      former.provider !== best.provider &&
      card(
        label('Lowest as published'),
        former.provider,
        `${taxText(former.tax, before ?? [])}, and ${taxText(standings.find(({ provider }) => provider === former.provider)?.tax, standings)} once corrected`,
      ),
    passes,
  ]
}
