import { hash } from 'node:crypto'
import { canonical } from './canonical.ts'

const DIGEST = /^sha256:[0-9a-f]{12}$/

/** Options with all but switches and numbers as digests, which show a change and not a value. Digests stay as they are. */
export function digested(options: Record<string, unknown>): Record<string, unknown> {
  const isHarmless = (value: unknown): boolean =>
    value === null || ['boolean', 'number'].includes(typeof value) || (typeof value === 'string' && DIGEST.test(value))
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      isHarmless(value) ? value : `sha256:${hash('sha256', canonical(value)).slice(0, 12)}`,
    ]),
  )
}
