import type { z } from 'zod'
import { makeSafe, safeText } from '../support/text.ts'
import type { RunDocument } from './run-document.ts'
import { runDocumentSchema } from './run-schema.ts'

interface Definition {
  type: string
  innerType?: z.ZodType
  element?: z.ZodType
  shape?: Record<string, z.ZodType>
  checks?: unknown[]
}

/** Follows the schema, so that a secret which happens to be a word cannot change a field's name or a verdict. */
function safeCopy(value: unknown, schema: z.ZodType | undefined): unknown {
  const { type, innerType, element, shape, checks } = (schema?.def ?? { type: 'unknown' }) as Definition
  if (innerType) return safeCopy(value, innerType)
  if (type === 'enum' || type === 'literal') return value
  if (typeof value === 'string') {
    // An id has no room for brackets.
    return checks ? safeText(value).replaceAll('[redacted]', 'redacted') : safeText(value)
  }
  if (typeof value !== 'object' || value === null || element?.def.type === 'number') return value
  if (element) return (value as unknown[]).map((item) => safeCopy(item, element))
  if (shape) return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, safeCopy(item, shape[name])]))
  const copy = structuredClone(value)
  makeSafe(copy)
  return copy
}

/** The run with every string made safe, whichever field holds it. Every report is rendered from such a copy. */
export function safeRun(run: RunDocument): RunDocument {
  return safeCopy(run, runDocumentSchema) as RunDocument
}
