import { formatNumber } from '../../../reporters/format.ts'
import type { Finding, FindingEvidence, Scan } from '../document.ts'

export function scoreText({ score }: Scan): string {
  if (!score) return 'no score'
  return score.high > score.low ? `${formatNumber(score.low)} to ${formatNumber(score.high)}` : formatNumber(score.low)
}

export function findingsTally({ findings }: Scan): string {
  const count = (wanted: Finding['verdict']): number =>
    findings.filter(({ weight, verdict }) => weight > 0 && verdict === wanted).length
  return `${count('pass')} passed, ${count('fail')} failed${count('unknown') > 0 ? `, ${count('unknown')} unknown` : ''}`
}

/** Scored before unscored, and within each what went wrong first, the heaviest leading. */
export function sortedFindings({ findings }: Scan): Finding[] {
  const order = ({ weight, verdict }: Finding): number =>
    (weight > 0 ? 0 : 4) + ['fail', 'unknown', 'pass', 'not-applicable'].indexOf(verdict)
  return findings.toSorted((a, b) => order(a) - order(b) || b.weight - a.weight)
}

export function evidenceText({ url, redirects = [], status, contentType }: FindingEvidence): string {
  const reply = [status, contentType].filter(Boolean).join(' ')
  return `${[url, ...redirects].join(' → ')}${reply && ` (${reply})`}`
}
