import type { RunDocument } from '../../analysis/run-document.ts'
import { failureOf } from '../failure.ts'
import { type Block, text } from './text.ts'

const MOST_LINES = 40

/** Each failed command once, with the lines that hold its error and a link to its log. */
export function failedCommands({ providers }: RunDocument): Block[] {
  const seen = new Set<string>()
  const rows = providers.flatMap(({ id, gaps, metrics }) => {
    const attempts = metrics.flatMap(({ id: test, errors = [] }) => errors.map((reason) => ({ test, reason })))
    return [...gaps, ...attempts].flatMap(({ test, reason }) => {
      const { headline, lines, advice, logs } = failureOf(reason)
      if (logs.every((log) => seen.has(log))) return []
      for (const log of logs) seen.add(log)
      const links = logs.map((log, index) => `[whole log${logs.length > 1 ? ` ${index + 1}` : ''}](${log})`)
      return [
        `- **${text(id)}: ${text(test)}.** ${text(headline)} (${links.join(', ')})`,
        `  > <samp>${lines.slice(0, MOST_LINES).map(text).join('<br>')}</samp>`,
        ...advice.map((line) => `  - ${text(line)}`),
      ].join('\n')
    })
  })
  return rows.length > 0 ? [{ head: ['### Failed commands', ''], rows }] : []
}
