import { messageOf } from '../../../support/errors.ts'
import { fieldsOf, type Json, targetOf, textOf } from './openapi-document.ts'

const MOST_NODES = 2_000_000
const TIMEOUT_MS = 10_000

export const TOO_LARGE = 'expands too far to validate'

/**
 * A copy whose sound references to schemas look external, so that the parser leaves them be. Each schema is then
 * validated once, where it is defined, and not at every use, which takes exponential time in a large API.
 */
function withSchemasInPlace(document: Json): Json {
  const copy = JSON.stringify(document, (_key, node: unknown) => {
    const ref = textOf(fieldsOf(node).$ref)
    const sound = /^#\/(components\/schemas|definitions)\//.test(ref) && targetOf(document, node) !== undefined
    return sound ? { ...fieldsOf(node), $ref: `schemas.json${ref}` } : node
  })
  return JSON.parse(copy) as Json
}

/** The nodes that the parser would visit, which other references can still multiply. */
function expandedSize(document: Json, node: unknown = document, sizes = new Map<object, number>()): number {
  if (typeof node !== 'object' || node === null) return 1
  const known = sizes.get(node)
  if (known !== undefined) return known
  sizes.set(node, 1)
  const children = [...Object.values(node), targetOf(document, node) ?? null]
  const size = children.reduce((sum: number, child) => sum + expandedSize(document, child, sizes), 0)
  sizes.set(node, size)
  return size
}

/** What is invalid, if anything. The parser gets an object and no resolver, so it reads no file and no address. */
export async function validationErrorOf(document: Json): Promise<string | undefined> {
  const { validate } = await import('@readme/openapi-parser')
  // Repeated ids are another check's finding, and a required property may be behind a reference.
  const openapi = { 'duplicate-operation-id': 'warning' } as const
  const swagger = { ...openapi, 'unknown-required-schema-property': 'warning' } as const
  try {
    const copy = withSchemasInPlace(document)
    if (expandedSize(copy) > MOST_NODES) return TOO_LARGE
    const result = await validate(copy as never, {
      resolve: { external: false, file: false },
      dereference: { circular: 'ignore' },
      validate: { errors: { codeFrames: false }, rules: { openapi, swagger } },
      timeoutMs: TIMEOUT_MS,
    })
    return result.valid ? undefined : `does not validate (${result.errors[0]?.message.trim().split('\n')[0]})`
  } catch (error) {
    const exhausted = error instanceof RangeError || (error as Error).name === 'TimeoutError'
    return exhausted ? TOO_LARGE : `does not validate (${messageOf(error)})`
  }
}
