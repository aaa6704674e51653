import { z } from 'zod'
import { parseInput } from './usage-error.ts'

export const SWITCH: z.ZodType<boolean> = z
  .enum(['1', '0', 'true', 'false'])
  .transform((value) => value === '1' || value === 'true')

/** Comma-separated names, or `none`. */
export const LIST: z.ZodType<string[], string> = z
  .string()
  .transform((value) => value.split(/[\s,]+/).filter((name) => name && name !== 'none'))

/** The checked value of `SANDBOX_BENCH_<name>`. An empty variable is an unset one. */
export function fromVariable<T>(name: string, schema: z.ZodType<T>): T | undefined {
  const variable = `SANDBOX_BENCH_${name}`
  const value = process.env[variable]?.trim()
  return value ? parseInput(schema, value, variable) : undefined
}
