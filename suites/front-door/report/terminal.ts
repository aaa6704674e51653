import { safeText } from '../../../support/text.ts'
import { describeScore, LABELS } from '../describe.ts'
import type { Finding, Scan } from '../document.ts'

export function describeScan(scan: Scan): string {
  if (!scan.score) return ` ${describeScore(scan)}`
  const width = Math.max(...scan.findings.map(({ id }) => id.length))
  const row = ({ verdict, id, weight, reason }: Finding): string =>
    `   ${LABELS[verdict].padEnd(7)}  ${id.padEnd(width)}  ${weight || '-'}  ${reason}`
  const groups = [...Map.groupBy(scan.findings, ({ group }) => group)]
  return safeText(
    [
      ...groups.flatMap(([group, findings]) => [` ${group}`, ...findings.map(row)]),
      '',
      ` ${describeScore(scan)}`,
      ' Each number is a weight, and - is unscored. --json gives the evidence.',
    ].join('\n'),
  )
}
