import type { ProviderDefinition } from './contract.ts'
import { SECRET_NAME } from './secrets.ts'

/** Goes before a provider's variable, to give its value for the account that agents use. */
export const DEDICATED = 'SANDBOX_BENCH_DEDICATED_'

const vendorOf = (name: string): string => name.replace(/_.*/, '')

/**
 * One provider's variables for the dedicated account, under their usual names: those that it declares, and the same
 * vendor's settings, such as a region. Nothing is taken from the everyday account.
 */
export function dedicatedEnv({ env = [] }: Pick<ProviderDefinition, 'env'>): Record<string, string> {
  const declared = env.flat(2)
  const belongs = (name: string): boolean =>
    declared.includes(name) || (!SECRET_NAME.test(name) && declared.some((own) => vendorOf(own) === vendorOf(name)))
  const given = Object.entries(process.env).flatMap(([name, value]) =>
    name.startsWith(DEDICATED) && value?.trim() ? [[name.slice(DEDICATED.length), value.trim()] as const] : [],
  )
  // A file on the runner is out of the agent's reach.
  return Object.fromEntries(given.filter(([name]) => belongs(name) && !name.endsWith('_FILE')))
}
