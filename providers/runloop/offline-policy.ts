import type { Runloop } from '@runloop/api-client'
import { z } from 'zod'
import { ProviderError } from '../errors.ts'
import { ask, everyItem } from './api.ts'

const POLICY_NAME = 'sandbox-bench-no-network'

const policy = z.object({ id: z.string().min(1), name: z.string(), egress: z.looseObject({ allow_all: z.boolean() }) })

/** The id of the account's policy that allows nothing, made if need be. Runloop has no such switch on a devbox. */
export async function offlinePolicy(client: Runloop, signal: AbortSignal): Promise<string> {
  const find = async (): Promise<z.infer<typeof policy> | undefined> => {
    const similar = await everyItem(signal, 'network_policies', policy, (query, options) =>
      client.networkPolicies.list({ ...query, name: POLICY_NAME }, options),
    )
    return similar.find(({ name }) => name === POLICY_NAME)
  }
  const make = (): Promise<z.infer<typeof policy>> =>
    ask('networkPolicies.create', signal, policy, (options) =>
      client.networkPolicies.create({ name: POLICY_NAME, allow_all: false }, options),
    )
      // Names are unique, so this fails if another worker has just made it.
      .catch(async (error: unknown) => (await find()) ?? Promise.reject(error))
  const { id, egress } = (await find()) ?? (await make())
  if (Object.values(egress).flat().some(Boolean)) {
    throw new ProviderError('other', `the network policy ${POLICY_NAME} allows some traffic`, {
      advice: 'Delete it, and the next run makes it again.',
    })
  }
  return id
}
