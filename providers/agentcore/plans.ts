import type { Quota, Size } from '../contract.ts'
import { MAX_LIFETIME_MS } from './options.ts'

/** An account's default quotas, from the developer guide's "Quotas for Amazon Bedrock AgentCore". */
export const PLANS: Record<'default', Quota> = {
  default: { live: 1000, rates: [{ creates: 30, perMs: 1000 }], maxLifetimeMs: MAX_LIFETIME_MS },
}

export const SESSION_SIZE: Size = { vcpus: 2, memoryMiB: 8192 }
