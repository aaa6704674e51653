import type { ProviderDefinition, Quota, Size } from '../providers/contract.ts'
import { RESOURCES, ratesOf, rehearsalRates } from '../providers/quota.ts'

/** The limit that a create would break, for the stand-in to refuse in its vendor's words. */
export interface Breach {
  /** A resource is the account's pool of it. `size` is the largest sandbox. */
  limit: 'size' | 'lifetime' | 'live' | 'rate' | (typeof RESOURCES)[number]
  allowed: number
  /** For `size`. */
  resource?: (typeof RESOURCES)[number]
  /** For `rate`. */
  retryAfterMs?: number
}

export interface Admission {
  size: Size
  ttlMs?: number
  /** The sizes of the sandboxes that count against the account now. */
  live: Size[]
}

/** The vendor's side of a plan. It shares no reckoning with our own pacing, so that it can show that to be wrong. */
export class PlanLimits {
  /** Absent if nothing is enforced. */
  readonly plan: string | undefined
  readonly quota: Quota
  /** The stand-in's own log. */
  readonly refusals: string[] = []
  readonly #accepted: { at: number; vcpus: number }[] = []

  constructor(plan?: string, quota: Quota = {}) {
    this.plan = plan
    this.quota = quota
  }

  /** Counts a create, or logs and returns why it is refused. The caller must add the sandbox before it next awaits. */
  admit(admission: Admission): Breach | undefined {
    const breach = this.tooLarge(admission.size) ?? this.#breachOf(admission)
    if (!breach) this.#accepted.push({ at: performance.now(), vcpus: admission.size.vcpus })
    else if (breach.limit !== 'size') this.refuse(`a create, over the ${breach.limit} limit of ${breach.allowed}`)
    return breach
  }

  /** By itself for a vendor that fixes the size when a template is built. */
  tooLarge(size: Size): Breach | undefined {
    for (const resource of RESOURCES) {
      const allowed = this.quota.largest?.[resource]
      if (allowed === undefined || (size[resource] ?? 0) <= allowed) continue
      this.refuse(`a size, over the ${resource} limit of ${allowed}`)
      return { limit: 'size', resource, allowed }
    }
    return undefined
  }

  /** Logs any other refusal that follows from the plan, such as that of a feature. */
  refuse(what: string): void {
    this.refusals.push(what)
  }

  #breachOf({ size, ttlMs = 0, live }: Admission): Breach | undefined {
    const { quota } = this
    if (quota.maxLifetimeMs && ttlMs > quota.maxLifetimeMs) return { limit: 'lifetime', allowed: quota.maxLifetimeMs }
    const now = performance.now()
    for (const { creates = Number.POSITIVE_INFINITY, vcpus = Number.POSITIVE_INFINITY, perMs } of ratesOf(quota)) {
      const within = this.#accepted.filter(({ at }) => now - at < perMs)
      const used = within.reduce((sum, each) => sum + each.vcpus, size.vcpus)
      if (within.length < creates && used <= vcpus) continue
      return { limit: 'rate', allowed: Math.min(creates, vcpus), retryAfterMs: (within[0]?.at ?? now) + perMs - now }
    }
    if (quota.live && live.length >= quota.live) return { limit: 'live', allowed: quota.live }
    for (const limit of RESOURCES) {
      const allowed = quota[limit]
      if (allowed && [...live, size].reduce((sum, each) => sum + (each[limit] ?? 0), 0) > allowed)
        return { limit, allowed }
    }
    return undefined
  }
}

/** The limits of the plan of that name, or of the entry plan if the vendor has no such plan. `none` lifts them. */
export function limitsOfPlan({ plans = {} }: Pick<ProviderDefinition, 'plans'>, name = ''): PlanLimits {
  const [plan, quota] = Object.entries(plans).find(([each]) => each === name) ?? Object.entries(plans)[0] ?? []
  return name === 'none' ? new PlanLimits() : new PlanLimits(plan, { ...quota, rates: rehearsalRates(quota?.rates) })
}
