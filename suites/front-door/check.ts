import type { Links } from '../../providers/contract.ts'
import type { Finding } from './document.ts'
import type { Reply } from './reply.ts'
import type { Site } from './site.ts'

export interface Outcome {
  verdict: Finding['verdict']
  reason: string
  replies: Reply[]
}

export interface Check {
  id: string
  group: string
  /** 0: shown and not scored. */
  weight: number
  /** Why it does not apply. It sees only the configuration, so that publishing less never exempts a check. */
  whyNotApplicable?(links: Links): string | undefined
  /** It can still say something of a site that is unreachable. */
  evenIfUnreachable?: boolean
  run(site: Site): Promise<Outcome>
}

const outcome =
  (verdict: Outcome['verdict']) =>
  (reason: string, ...replies: Reply[]): Outcome => ({ verdict, reason, replies })

export const pass = outcome('pass')
export const fail = outcome('fail')
export const unknown = outcome('unknown')
/** Only for an unscored check with nothing to judge. A scored one is exempted by the configuration alone. */
export const notApplicable = outcome('not-applicable')

export const unscored = (group: string, runs: Record<string, Check['run']>): Check[] =>
  Object.entries(runs).map(([id, run]) => ({ id, group, weight: 0, run }))

/** Thrown where something that a check needs was not found. It becomes the check's outcome. */
export class Missing extends Error {
  readonly outcome: Outcome

  constructor(outcome: Outcome) {
    super(outcome.reason)
    this.outcome = outcome
  }
}

/** For `.catch`, where a check can go on without the thing. */
export function outcomeOfMissing(error: unknown): Outcome {
  if (error instanceof Missing) return error.outcome
  throw error
}

export function describeReply({ asked, redirects, why }: Reply): string {
  return `${asked}${redirects.length > 0 ? `, redirected to ${redirects.at(-1)},` : ''} ${why}.`
}

/** The outcome of a reply that is not what was wanted. */
export const failOrUnknown = (reply: Reply): Outcome =>
  (reply.state === 'unknown' ? unknown : fail)(describeReply(reply), reply)

export const passIfLoaded = (reply: Reply): Outcome =>
  reply.state === 'ok' ? pass(describeReply(reply), reply) : failOrUnknown(reply)

/** An endpoint is there though it wants a key or a POST. Block pages use the same statuses, and do not count. */
export const passIfResponds = (reply: Reply, statuses: number[]): Outcome =>
  passIfLoaded(!reply.blockedBy && statuses.includes(reply.status ?? 0) ? { ...reply, state: 'ok' } : reply)

/** Passes if every part does. One failure decides it, whatever else is unknown. */
export function all(parts: Outcome[], reason: string): Outcome {
  if (parts.length === 0) return fail('There is nothing to examine.')
  for (const verdict of ['fail', 'unknown'] as const) {
    const bad = parts.filter((part) => part.verdict === verdict)
    const more = bad.length > 1 ? ` (${bad.length} of ${parts.length} in all.)` : ''
    if (bad[0]) return { verdict, reason: bad[0].reason + more, replies: bad.flatMap(({ replies }) => replies) }
  }
  return pass(reason, ...parts.flatMap(({ replies }) => replies))
}

/** The best of several ways to pass. */
export function any(parts: Outcome[]): Outcome {
  const best = (verdict: Outcome['verdict']): Outcome | undefined => parts.find((part) => part.verdict === verdict)
  return best('pass') ?? best('unknown') ?? best('fail') ?? fail('There is nothing to examine.')
}

/** Evenly spaced items, so that the same list always gives the same sample. */
export function sample<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)] as T)
}

export const shortList = (names: string[]): string =>
  names.slice(0, 8).join(', ') + (names.length > 8 ? ` and ${names.length - 8} more` : '')

/** The limits of the Agent-Friendly Documentation Spec. Between the two, it depends on the agent. */
export function judgeSize(reply: Reply, length: number): Outcome {
  const size = `${reply.url} has ${length.toLocaleString('en-US')} characters`
  if (length > 100_000) return fail(`${size}, over 100,000.`, reply)
  if (reply.cut) return unknown(`${reply.url} is too large to read.`, reply)
  return length < 50_000 ? pass(`${size}.`, reply) : unknown(`${size}: some agents cut it off at 50,000.`, reply)
}
