import type { Links } from '../../providers/contract.ts'
import { messageOf } from '../../support/errors.ts'
import { UsageError } from '../../support/usage-error.ts'
import { type Check, describeReply, Missing, type Outcome, unknown } from './check.ts'
import { CHECKS } from './checks/index.ts'
import type { Finding, Scan } from './document.ts'
import { Guard, type Network } from './guard.ts'
import { evidenceOf, oneLine, type Reply } from './reply.ts'
import { SCORE_VERSION, scoreOf } from './score.ts'
import { openSite, type Site } from './site.ts'
import { LIMITS, type Limits, Transport } from './transport.ts'

export interface ScanOptions {
  checks?: Check[]
  limits?: Partial<Limits>
  network?: Network
  /** The certificates to trust, in PEM, in place of Node's own. */
  ca?: string
}

const MOST_EVIDENCE = 10

export function addressesOf({ site, docs, api }: Links): string[] {
  return [site, docs, ...(api === undefined ? [] : [api])]
}

function validate(address: string): void {
  const url = URL.parse(address)
  if (url?.username || url?.password) {
    throw new UsageError(`The address on ${url.host} holds credentials, and a scan sends none. Remove them.`)
  }
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`"${address}" is not an address to scan. It must start with https:// or http://.`)
  }
}

/** A block page or a 404 is an answer. An outage is not, nor is a redirect that leads to none. */
function answers({ status, blockedBy }: Reply): boolean {
  return blockedBy !== undefined || (status !== undefined && status < 500 && (status < 300 || status >= 400))
}

async function outcomeOf(check: Check, site: Site, reachable: boolean): Promise<Outcome> {
  const exemption = check.whyNotApplicable?.(site.links)
  if (exemption) return { verdict: 'not-applicable', reason: exemption, replies: [] }
  if (!reachable && !check.evenIfUnreachable)
    return unknown(`The site is unreachable: ${describeReply(site.home)}`, site.home)
  try {
    return await check.run(site)
  } catch (error) {
    return error instanceof Missing ? error.outcome : unknown(`The check could not finish: ${messageOf(error)}`)
  }
}

function findingOf({ id, group, weight }: Check, { verdict, reason, replies }: Outcome): Finding {
  const evidence = [...new Set(replies)].slice(0, MOST_EVIDENCE).map(evidenceOf)
  return { id, group, weight, verdict, reason: oneLine(reason, 600), evidence }
}

/** Throws only for bad input. Whatever the site does is a finding. */
export async function scan(links: Links, { checks = CHECKS, limits, network, ca }: ScanOptions = {}): Promise<Scan> {
  const named = addressesOf(links)
  named.forEach(validate)
  const transport = new Transport(new Guard(named, network), { ...LIMITS, ...limits }, ca)
  try {
    const site = await openSite(links, transport)
    const reachable = answers(site.home) || answers(site.docs)
    const done = new Map<Check, Finding>()
    // Scored checks go first, so that unscored ones can never use up their requests or time.
    for (const check of checks.toSorted((a, b) => Math.sign(b.weight) - Math.sign(a.weight))) {
      done.set(check, findingOf(check, await outcomeOf(check, site, reachable)))
    }
    const findings = checks.map((check) => done.get(check) as Finding)
    const score = reachable ? scoreOf(findings) : undefined
    return { version: SCORE_VERSION, links, ...(score && { score }), findings }
  } finally {
    await transport.close()
  }
}
