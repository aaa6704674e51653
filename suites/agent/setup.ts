import { dirname, join } from 'node:path'
import { Ledger } from '../../cleanup/ledger.ts'
import { ledgerPath } from '../../cleanup/runs.ts'
import { Spending } from '../../cleanup/spending.ts'
import { AccountQuota } from '../../fixtures/quota/account-quota.ts'
import type { MeteredProvider } from '../../fixtures/sandbox/provider-calls.ts'
import { settings } from '../../fixtures/settings.ts'
import { importModule, type LoadedProvider, loadProvider } from '../../providers/load.ts'
import { type OpenProvider, withProvider } from '../../providers/open.ts'
import { stagePackages } from '../../providers/workspace/packages.ts'
import { PORTS_VARIABLE } from '../../rehearsal/contract.ts'
import { admitHost } from '../../rehearsal/loopback-only.ts'
import { keepSecret } from '../../support/redaction.ts'
import { agentEntries } from './accounts.ts'
import type { Agent } from './contract.ts'
import { modelKey, whyStopped } from './prerequisites.ts'
import type { PromptValues } from './prompt.ts'

/** What all of one provider's attempts share. */
export interface TrialSetup {
  agent: Agent
  account: MeteredProvider
  workspaces: MeteredProvider
  promptValues: PromptValues
}

async function loadAgent(): Promise<Agent> {
  const { agent, root } = settings()
  const key = modelKey(agent)
  keepSecret(key)
  // A rehearsal spares the sandbox vendor, and still uses the model that was named.
  admitHost(agent.baseUrl ? new URL(agent.baseUrl).hostname : 'api.anthropic.com')
  if (!agent.module) return (await import('./ai-sdk.ts')).aiSdkAgent(agent, key)
  const own = await importModule(agent.module, root)
  if (typeof own === 'function') return own as Agent
  throw new Error(`${agent.module} must export an Agent function as its default.`)
}

function billed(open: OpenProvider): MeteredProvider {
  const { ledger, limits, createTimeoutMs } = settings()
  const path = ledgerPath({ dir: dirname(ledger) }, open.name)
  return {
    ...open,
    account: new Spending(open.name, new Ledger(path), limits),
    allowance: new AccountQuota(open, `${path}.pace`, createTimeoutMs),
  }
}

function promptInputs({ definition, env: all }: LoadedProvider): {
  env: Record<string, string>
  promptValues: PromptValues
} {
  const { [PORTS_VARIABLE]: _ports, ...env } = all as Record<string, string>
  const { kind, name } = settings().entry
  const promptValues = {
    name: kind === 'custom' ? name : kind,
    package: Object.keys(definition.packages ?? {}).join(', ') || 'none',
    variables: Object.keys(env).sort().join(', '),
    docs: definition.links?.docs ?? '',
  }
  return { env, promptValues }
}

export async function withTrialSetup(use: (setup: TrialSetup) => Promise<void>): Promise<void> {
  const { entry, root, ledger } = settings()
  const entries = agentEntries(entry)
  // Beside the ledger, so that it goes when the run's records do.
  const packages = join(dirname(ledger), `${entry.name}.packages`)
  const account = await loadProvider(entries.account, root)
  const { env, promptValues } = promptInputs(account)
  const workspace = await loadProvider(
    { ...entries.workspace, options: { ...entries.workspace.options, packages, env } },
    root,
  )
  const problem = await whyStopped(settings().agent, account, workspace)
  if (problem) throw new Error(problem)
  const agent = await loadAgent()
  await stagePackages(Object.keys(account.definition.packages ?? {}), account.file, packages)
  await withProvider(account, (dedicated) =>
    withProvider(workspace, (local) =>
      use({ agent, account: billed(dedicated), workspaces: billed(local), promptValues }),
    ),
  )
}
