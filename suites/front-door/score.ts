import type { Finding, Scan } from './document.ts'

export const SCORE_NAME = 'Front Door Score'

/** Raise it when a scored check, its weight or a grade changes. Unscored checks do not affect it. */
export const SCORE_VERSION = '1'

const GRADES = { A: 90, B: 75, C: 60, D: 40 }

export function gradeOf(score: number): string {
  return Object.entries(GRADES).find(([, least]) => score >= least)?.[0] ?? 'F'
}

/** The share of the applicable weight that passed, with unknowns as fails and then as passes. */
export function scoreOf(findings: Pick<Finding, 'weight' | 'verdict'>[]): Scan['score'] {
  const weightOf = (...verdicts: Finding['verdict'][]): number =>
    findings.reduce((sum, { verdict, weight }) => sum + (verdicts.includes(verdict) ? weight : 0), 0)
  const applicable = weightOf('pass', 'fail', 'unknown')
  if (applicable === 0) return undefined
  const low = Math.round((100 * weightOf('pass')) / applicable)
  return { low, high: Math.round((100 * weightOf('pass', 'unknown')) / applicable), grade: gradeOf(low) }
}

/** Why a scan does not meet the minimum. The low bound must meet it, so an unknown never helps. */
export function whyBelowMinimum({ links, score }: Scan, minimum: number | undefined): string | undefined {
  if (minimum === undefined || (score && score.low >= minimum)) return undefined
  if (!score) return `${links.site} is unreachable, so it does not meet the minimum of ${minimum}.`
  const doubt = score.high >= minimum ? ' It would meet it if its unknown checks passed.' : ''
  return `${links.site} scores ${score.low}, below the minimum of ${minimum}.${doubt}`
}
