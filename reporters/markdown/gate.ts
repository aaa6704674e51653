import { changesIn, type JudgedRun } from '../../analysis/gate/changes.ts'
import { describeChange, headlineOf, newsOf } from '../gate.ts'
import { type Block, list, table, text } from './text.ts'

/** A red night's first line. */
export function headline(night: JudgedRun): Block[] {
  const found = headlineOf(night)
  if (!found) return []
  const { what, accept } = found
  // An imported run's id may hold anything.
  const command = accept && (/^[\w .-]+$/.test(accept) ? `\`${accept}\`` : text(accept))
  return [{ head: [`**${text(what)}**${command ? ` To accept it: ${command}` : ''}`], rows: [] }]
}

export function sinceLastNight(night: JudgedRun): Block[] {
  const news = newsOf(night).map(({ label, provider, what }) => `**${label}**: ${text(provider)}: ${text(what)}`)
  const flags = night.gate?.flags.map(text) ?? []
  if (!night.gate?.nights) return list('### Against the baseline', [...news, ...flags])
  return list('### Since last night', [
    ...(news.length > 0
      ? news
      : [
          night.run.passed === false
            ? 'No figure changed. The run failed for the reasons below.'
            : 'No figure changed.',
        ]),
    ...flags,
  ])
}

export function pastChanges(history: readonly JudgedRun[]): Block[] {
  if (history.length < 2) return []
  const rows = changesIn(history).map((change) => {
    const [since, what, outcome] = describeChange(history, change)
    return [since, change.cell.provider, what, outcome].map(text)
  })
  return table('### Changes', ['Since', 'Provider', 'Change', 'Outcome'], rows)
}
