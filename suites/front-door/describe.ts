import { safeText } from '../../support/text.ts'
import type { Finding, FindingEvidence, Scan } from './document.ts'
import { SCORE_NAME } from './score.ts'

export const LABELS: Record<Finding['verdict'], string> = {
  pass: 'pass',
  fail: 'FAIL',
  unknown: 'unknown',
  'not-applicable': 'n/a',
}

function describeEvidence({ url, redirects = [], status, contentType, excerpt }: FindingEvidence): string {
  return [[url, ...redirects].join(' -> '), status, contentType, excerpt && JSON.stringify(excerpt)]
    .filter(Boolean)
    .join(' ')
}

/** A verdict with all its evidence. */
export function describeFinding({ id, verdict, reason, evidence }: Finding): string {
  return safeText([`${id} ${LABELS[verdict]}: ${reason}`, ...evidence.map(describeEvidence)].join('\n'))
}

export function describeScore({ version, links, score, findings }: Scan): string {
  if (!score) {
    const cause = findings.find(({ verdict }) => verdict !== 'not-applicable')?.reason ?? ''
    return safeText(`${links.site} is unreachable, so it has no score. ${cause}`.trim())
  }
  const range = score.high > score.low ? `${score.low} to ${score.high}` : score.low
  return `${SCORE_NAME} (version ${version}): ${range} of 100, grade ${score.grade}`
}
