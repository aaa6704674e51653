import type { Settings } from '../../config/settings.ts'
import type { EnvRequirement } from '../../providers/contract.ts'
import { DEDICATED } from '../../providers/dedicated-account.ts'
import type { LoadedProvider } from '../../providers/load.ts'
import { installAdvice, missingPackages, missingVariables, whyNotReady } from '../../providers/readiness.ts'
import type { AgentSettings } from './options.ts'

const PACKAGES = {
  anthropic: { ai: '^7', '@ai-sdk/anthropic': '^4' },
  'openai-compatible': { ai: '^7', '@ai-sdk/openai-compatible': '^3' },
}

/** Anthropic's usual variable is read only for Anthropic's own address. */
export function modelKey({ api, baseUrl }: AgentSettings): string | undefined {
  const usual = api === 'anthropic' && !baseUrl ? process.env.ANTHROPIC_API_KEY : undefined
  return process.env.SANDBOX_BENCH_AGENT_API_KEY?.trim() || usual?.trim() || undefined
}

/** Why a provider has no agent trials. */
export function whySkipped(
  { agent, entry }: Settings,
  { name, definition, traits }: LoadedProvider,
): string | undefined {
  if (!agent.model) return 'No model is named. Set agent.model or SANDBOX_BENCH_AGENT_MODEL.'
  if (name.startsWith(`${entry.kind}-`))
    return `${name} is a variant, and an agent chooses for itself. Run them on ${entry.kind}.`
  if (!definition.links || !definition.env?.length)
    return `${name} has no hosted API, with a key and docs, for an agent to use.`
  return traits.unlabelled ? `${name} has no labels, so an agent's sandboxes could not be told from others.` : undefined
}

function prefixed(requirement: EnvRequirement): EnvRequirement {
  const alternatives = typeof requirement === 'string' ? [requirement] : requirement
  return alternatives
    .map((names) => [names].flat().map((name) => DEDICATED + name))
    .filter((names) => !names.some((name) => name.endsWith('_FILE')))
}

function accountProblems(agent: AgentSettings, { definition }: LoadedProvider): string[] {
  const missing = missingVariables((definition.env ?? []).map(prefixed))
  const risk = 'A live trial gives a key to code that a model wrote, which may misuse it.'
  return [
    ...missing.map((clause) => `${clause}. Use the key of an account that holds nothing else.`),
    ...(agent.consent ? [] : [`${risk} To allow that, set SANDBOX_BENCH_AGENT_CONSENT=1.`]),
  ]
}

function modelProblems(agent: AgentSettings): string[] {
  if (agent.module) return []
  const packages = missingPackages({ definition: { packages: PACKAGES[agent.api] }, file: import.meta.filename })
  const lacksKey = agent.api === 'anthropic' && !agent.baseUrl && !modelKey(agent)
  return [
    ...(packages.length > 0 ? [installAdvice(packages, 'The AI SDK')] : []),
    ...(lacksKey ? ['ANTHROPIC_API_KEY is not set (nor is SANDBOX_BENCH_AGENT_API_KEY).'] : []),
  ]
}

/** What stops trials that should run, with what to do. No vendor and no model is contacted. */
export async function whyStopped(
  agent: AgentSettings,
  account: LoadedProvider,
  workspace: LoadedProvider,
): Promise<string | undefined> {
  const problems = [...modelProblems(agent), ...(account.rehearsed ? [] : accountProblems(agent, account))]
  if (problems.length > 0) return `${account.name}: ${problems.join(' ')}`
  return (await whyNotReady(account)) ?? whyNotReady(workspace)
}
