import { z } from 'zod'
import { ProviderError } from '../errors.ts'

/** No refusal, since the call may well have taken effect. */
export function unexpectedReply(source: string, problem: string): ProviderError {
  return new ProviderError('other', `${source} gave an unexpected reply: ${problem}`, { transient: true })
}

export function checkedReply<T>(schema: z.ZodType<T>, reply: unknown, source: string): T {
  const result = schema.safeParse(reply)
  if (result.success) return result.data
  throw unexpectedReply(source, z.prettifyError(result.error).replace(/\s+/g, ' '))
}

export type Classed = <T>(signal: AbortSignal, call: () => Promise<T>) => Promise<T>

/** Turns whatever an SDK throws into a ProviderError, or into the signal's reason. */
export function classedBy(providerError: (error: unknown) => ProviderError): Classed {
  return async (signal, call) => {
    signal.throwIfAborted()
    try {
      return await call()
    } catch (error) {
      signal.throwIfAborted()
      throw providerError(error)
    }
  }
}

/** Every item of a paged listing. */
export async function allPages<T>(
  page: (cursor?: string) => Promise<{ items: T[]; next?: string | null }>,
): Promise<T[]> {
  const all: T[] = []
  const seen = new Set<string>()
  for (let cursor: string | undefined; ; ) {
    const { items, next } = await page(cursor)
    all.push(...items)
    if (!next) return all
    if (seen.has(next)) throw new ProviderError('other', 'the listing repeats a page')
    seen.add(next)
    cursor = next
  }
}
