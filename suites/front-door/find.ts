import type { z } from 'zod'
import { describeReply, fail, Missing, type Outcome, outcomeOfMissing, unknown } from './check.ts'
import { jsonOf, type Reply, type Target, urlOf } from './reply.ts'
import type { Site } from './site.ts'

export interface Found<T> {
  value: T
  reply: Reply
}

/** A place to look, or the unknown outcome of a document that might have named one. */
export type Candidate = Target | Outcome

/** What a body holds. A string says what is wrong with it, worded to follow its address. */
export type Reader<T extends object> = (reply: Reply) => T | string | Promise<T | string>

const MOST_CANDIDATES = 24

/** The places that an optional document names. */
export function candidatesFrom<T, L = Target>(source: Promise<T>, pick: (found: T) => L[]): Promise<(L | Outcome)[]> {
  return source.then(pick, (error) => [outcomeOfMissing(error)].filter(({ verdict }) => verdict === 'unknown'))
}

export const isOutcome = (candidate: unknown): candidate is Outcome =>
  typeof candidate === 'object' && 'verdict' in (candidate ?? {})

/** The first candidate that `read` accepts. Otherwise it throws `Missing`: a fail, or unknown if any candidate is in doubt. */
export async function find<T extends object>(
  site: Site,
  what: string,
  candidates: Candidate[],
  read: Reader<T>,
): Promise<Found<T>> {
  const doubts = candidates.filter(isOutcome)
  const targets = candidates.filter((candidate): candidate is Target => !isOutcome(candidate))
  const distinct = new Map(targets.map((target) => [urlOf(target), target]))
  const flawed: Reply[] = []
  const absent: Reply[] = []
  for (const target of [...distinct.values()].slice(0, MOST_CANDIDATES)) {
    const reply = await site.load(target)
    if (reply.state === 'absent') absent.push(reply)
    else if (reply.state === 'unknown') doubts.push(unknown(describeReply(reply), reply))
    else {
      const value = await read(reply)
      if (typeof value !== 'string') return { value, reply }
      if (reply.cut) doubts.push(unknown(`${reply.url} is too large to read.`, reply))
      else flawed.push({ ...reply, why: value })
    }
  }
  const [doubt] = doubts
  if (doubt) throw new Missing(unknown(`Could not look everywhere for ${what}: ${doubt.reason}`, ...doubt.replies))
  const telling = flawed[0] ?? absent.find(({ status }) => status !== 404) ?? absent[0]
  throw new Missing(fail(`Found no ${what}${telling ? `: ${describeReply(telling)}` : '.'}`, ...flawed, ...absent))
}

export function parseWith<T extends object>(schema: z.ZodType<T>, data: unknown): T | string {
  if (data === undefined) return 'is not JSON'
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const [issue] = result.error.issues
  return `is not valid at ${issue?.path.join('.') || 'the top'} (${issue?.message})`
}

export const asJson =
  <T extends object>(schema: z.ZodType<T>): Reader<T> =>
  (reply) =>
    parseWith(schema, jsonOf(reply))
