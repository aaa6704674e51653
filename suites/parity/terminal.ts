import type { ProviderRun } from '../../analysis/run-document.ts'
import { caveatsOf } from '../../reporters/caveats.ts'
import { firstLine } from '../../reporters/format.ts'
import { textTable } from '../../reporters/terminal-table.ts'
import { safeText } from '../../support/text.ts'
import type { Parity } from './compare.ts'

export function describeParity(pair: ProviderRun[], { differences, alike }: Parity): string {
  const names = pair.map((provider) => [provider.id, ...caveatsOf(provider)].join('\n'))
  const rows = differences.map(({ area, name, values }) => [area, name, ...values].map(safeText))
  const rehearsed = pair.some(({ source }) => source === 'rehearsal')
  return safeText(
    [
      ...(rows.length > 0 ? [textTable(['Differs in', '', ...names], rows), ''] : []),
      ...differences.flatMap(({ name, reasons = [] }) => reasons.map((reason) => ` ${name}\n   ${firstLine(reason)}`)),
      ...(rehearsed ? [" A rehearsal has this machine's user, tools, disk and network, and not the vendor's."] : []),
      ` ${pair.map(({ id }) => id).join(' and ')} differ in ${differences.length} of ${differences.length + alike} respects.`,
    ].join('\n'),
  )
}
