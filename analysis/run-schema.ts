import { z } from 'zod'
import { SUITES } from '../suites/all.ts'
import { providerSchema, type RunDocument, runSchemaWith } from './run-document.ts'

const findings = SUITES.flatMap(({ findings }) => (findings ? [[findings.field, findings.schema.optional()]] : []))

/** The whole run document: the core's fields, and each suite's. */
export const runDocumentSchema: z.ZodType<RunDocument> = runSchemaWith(
  providerSchema.extend(Object.fromEntries(findings)) as typeof providerSchema,
)

/** The published JSON Schema. It allows unknown fields, which readers ignore. */
export function runJsonSchema(): object {
  return z.toJSONSchema(runDocumentSchema, { io: 'input' })
}
